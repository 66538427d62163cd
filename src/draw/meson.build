draw_dep = declare_dependency(
  link_with: static_library('draw',
    'badge.c',
    'label.c',
    'layer.c',
    'palette.c',
    'picture.c',
    'plot.c',
    'shapes.c',
    'target.c',
    dependencies: [core_dep, pango_dep],
  ),
  dependencies: [core_dep, pango_dep],
)

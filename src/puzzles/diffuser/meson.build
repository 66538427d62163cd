rules_sources += files(
  'cable.c', 'claims.c', 'exercises.c', 'figures.c', 'hunt.c', 'model.c', 'panel.c', 'puzzle.c', 'settings.c',
)
scene_sources += files(
  'chain.c', 'fan.c', 'scene.c', 'section.c', 'view.c', 'wells.c',
  'view-arrows.c', 'view-compare.c', 'view-drawing.c', 'view-echo.c', 'view-sweep.c',
)

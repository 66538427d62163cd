# The registry: one line a puzzle, in the sidebar's order.
puzzle_ids = [
  'coins',
  'nim',
  'sim',
  'pizza',
  'chess',
  'logic',
  'hex',
  'rope',
  'angles',
  'diffuser',
]

# Each folder adds to these. Rules and solvers are built apart from scenes, without Cairo.
rules_sources = []
rules_libraries = []
scene_sources = files('registry.c')
# What only one host links, and what the browser's build compiles with flags of its own, as [sources, flags].
native_rules_sources = []
web_rules_variants = []

registry = ''
foreach id : puzzle_ids
  subdir(id)
  registry += ' X(@0@)'.format(id)
endforeach
configure_file(output: 'registry-ids.h', configuration: {'AY_EACH_PUZZLE(X)': registry})

rules_dep = declare_dependency(
  link_with: static_library('rules', rules_sources, native_rules_sources, dependencies: [core_dep, zstd_dep],
    link_with: rules_libraries),
  dependencies: [core_dep, zstd_dep],
)
puzzles_dep = declare_dependency(
  link_with: static_library('scenes', scene_sources, dependencies: [rules_dep, draw_dep]),
  dependencies: [rules_dep, draw_dep],
)

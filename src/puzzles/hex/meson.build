rules_sources += files(
  'analysis.c',
  'board.c',
  'claims.c',
  'compare.c',
  'connections.c',
  'experiments.c',
  'flow.c',
  'inferior.c',
  'practice.c',
  'puzzle.c',
  'reason.c',
  'search.c',
  'solver.c',
  'table.c',
)
scene_sources += files('scene.c', 'scene-table.c', 'scene-why.c')

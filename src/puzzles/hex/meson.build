rules_sources += files(
  'claims.c',
  'compare.c',
  'puzzle.c',
  'rules/game.c',
  'rules/state.c',
  'solver/analyse.c',
  'solver/connections.c',
  'solver/exercises.c',
  'solver/experiments.c',
  'solver/flow.c',
  'solver/inferior.c',
  'solver/reason.c',
  'solver/search.c',
  'solver/transpositions.c',
  'solver/values.c',
)
scene_sources += files('scene/board.c', 'scene/scene.c', 'scene/why.c')

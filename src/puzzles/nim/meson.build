rules_sources += files(
  'claims.c',
  'puzzle.c',
  'rules/game.c',
  'rules/state.c',
  'solver/analyse.c',
  'solver/exercises.c',
  'solver/values.c',
)
scene_sources += files('scene/board.c', 'scene/scene.c')

rules_sources += files(
  'claims.c',
  'puzzle.c',
  'rules/arrangement.c',
  'rules/game.c',
  'rules/geometry.c',
  'rules/room.c',
  'rules/state.c',
  'solver/analyse.c',
  'solver/exercises.c',
  'solver/experiments.c',
  'solver/players.c',
  'solver/values.c',
  'solver/words.c',
)
scene_sources += files('scene/aim.c', 'scene/board.c', 'scene/scene.c', 'scene/why.c')

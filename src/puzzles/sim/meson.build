rules_sources += files(
  'claims.c',
  'puzzle.c',
  'rules/game.c',
  'rules/state.c',
  'solver/analyse.c',
  'solver/blue-rule.c',
  'solver/census.c',
  'solver/exercises.c',
  'solver/experiments.c',
  'solver/players.c',
  'solver/proof.c',
  'solver/symmetry.c',
  'solver/values.c',
  'solver/words.c',
)
scene_sources += files(
  'scene/board.c',
  'scene/game-view.c',
  'scene/proof-view.c',
  'scene/rule-view.c',
  'scene/scene.c',
)

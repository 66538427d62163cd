rules_sources += files(
  'claims.c',
  'puzzle.c',
  'rules/game.c',
  'rules/heaps.c',
  'rules/state.c',
  'solver/analyse.c',
  'solver/exercises.c',
  'solver/grundy.c',
  'solver/heaps.c',
  'solver/prover.c',
  'solver/reason.c',
  'solver/values.c',
)
scene_sources += files(
  'scene/board.c',
  'scene/heaps-view.c',
  'scene/miniature.c',
  'scene/powers-view.c',
  'scene/scene.c',
)

rules_sources += files(
  'claims.c',
  'puzzle.c',
  'rules/cutting.c',
  'rules/game.c',
  'solver/analyse.c',
  'solver/exercises.c',
  'solver/experiments.c',
  'solver/players.c',
  'solver/reason.c',
  'solver/slider.c',
  'solver/values.c',
)
scene_sources += files(
  'scene/board.c',
  'scene/editor.c',
  'scene/food.c',
  'scene/layout.c',
  'scene/marks.c',
  'scene/scene.c',
  'scene/why.c',
)

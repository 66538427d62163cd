rules_sources += files(
  'claims.c',
  'puzzle.c',
  'rules/panel.c',
  'rules/state.c',
  'solver/cable.c',
  'solver/exercises.c',
  'solver/experiments.c',
  'solver/figures.c',
  'solver/model.c',
)
scene_sources += files(
  'scene/arrows-view.c',
  'scene/chain.c',
  'scene/compare-view.c',
  'scene/drawing-view.c',
  'scene/echo-view.c',
  'scene/editor.c',
  'scene/fan.c',
  'scene/layout.c',
  'scene/scene.c',
  'scene/section.c',
  'scene/sweep-view.c',
)

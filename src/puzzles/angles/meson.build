rules_sources += files(
  'claims.c',
  'puzzle.c',
  'rules/accuracy.c',
  'rules/fraction.c',
  'rules/state.c',
  'rules/triangle.c',
  'rules/turning.c',
  'solver/exercises.c',
  'solver/experiments.c',
  'solver/figures.c',
  'solver/laws.c',
  'solver/reason.c',
)
scene_sources += files(
  'scene/laws-card.c',
  'scene/layout.c',
  'scene/parallel-view.c',
  'scene/proofs.c',
  'scene/scene.c',
  'scene/six-card.c',
  'scene/triangle-view.c',
  'scene/turning-view.c',
)

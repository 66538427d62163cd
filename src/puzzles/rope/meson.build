rules_sources += files(
  'claims.c',
  'puzzle.c',
  'rules/height.c',
  'rules/state.c',
  'solver/exercises.c',
  'solver/figures.c',
)
scene_sources += files(
  'scene/cord.c',
  'scene/globe.c',
  'scene/gradient.c',
  'scene/layout.c',
  'scene/lens.c',
  'scene/orbit.c',
  'scene/scene.c',
  'scene/things.c',
  'scene/why.c',
)

rules_sources += files(
  'accuracy.c',
  'claims.c',
  'fraction.c',
  'puzzle.c',
  'setup.c',
  'timing.c',
  'triangle.c',
  'turning.c',
)
scene_sources += files('laws-card.c', 'parallel-view.c', 'scene.c', 'six-card.c', 'triangle-view.c', 'turning-view.c')

rules_sources += files(
  'board.c', 'census.c', 'claims.c', 'hunt.c', 'proof.c', 'puzzle.c', 'solver.c', 'symmetry.c', 'thrift.c', 'words.c',
)
scene_sources += files('game-view.c', 'pegboard.c', 'proof-view.c', 'scene.c')

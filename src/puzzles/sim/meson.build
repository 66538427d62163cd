rules_sources += files('board.c', 'census.c', 'claims.c', 'puzzle.c', 'solver.c', 'symmetry.c')
scene_sources += files('scene.c')

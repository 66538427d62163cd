rules_sources += files('board.c', 'claims.c', 'puzzle.c', 'solver.c')
scene_sources += files('scene.c')

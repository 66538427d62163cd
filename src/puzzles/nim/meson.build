rules_sources += files('claims.c', 'ladder.c', 'puzzle.c')
scene_sources += files('board.c', 'scene.c')

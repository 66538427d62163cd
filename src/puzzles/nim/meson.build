rules_sources += files('claims.c', 'puzzle.c', 'solver/values.c')
scene_sources += files('scene/board.c', 'scene/scene.c')

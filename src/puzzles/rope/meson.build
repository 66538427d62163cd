rules_sources += files('claims.c', 'height.c', 'puzzle.c', 'setup.c')
scene_sources += files('art.c', 'cord.c', 'globe.c', 'land.c', 'lens.c', 'orbit.c', 'reasons.c', 'scene.c', 'stage.c', 'wash.c')

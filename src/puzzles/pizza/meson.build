rules_sources += files('claims.c', 'cutting.c', 'game.c', 'hunt.c', 'puzzle.c', 'reason.c', 'solver.c')
scene_sources += files('editor.c', 'food.c', 'marks.c', 'scene.c', 'setting.c', 'table.c')

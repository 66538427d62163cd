rules_sources += files(
  'claims.c', 'exercise.c', 'layout.c', 'puzzle.c', 'room.c', 'series.c', 'state.c', 'strategy.c', 'table.c', 'words.c',
)
scene_sources += files('aim.c', 'furniture.c', 'reason.c', 'scene.c')

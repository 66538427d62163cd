rules_sources += files(
  'analyse.c', 'boards.c', 'claims.c', 'formula.c', 'generate.c', 'pairing.c', 'parser.c', 'puzzle.c',
  'reason.c', 'solver.c', 'state.c', 'survey.c', 'table.c', 'tree.c',
)
scene_sources += files(
  'board-view.c', 'circuit.c', 'lamp.c', 'look.c', 'scene.c', 'tray.c', 'typeset.c', 'wiring.c', 'working.c',
)

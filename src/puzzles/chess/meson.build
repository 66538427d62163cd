subdir('solver/tables')

rules_sources += files(
  'claims.c',
  'examples.c',
  'puzzle.c',
  'rules/fen.c',
  'rules/game.c',
  'rules/moves.c',
  'rules/notation.c',
  'rules/pgn-read.c',
  'rules/pgn-tags.c',
  'rules/pgn-write.c',
  'solver/analyse.c',
  'solver/castling.c',
  'solver/exercises.c',
  'solver/experiments.c',
  'solver/guess.c',
  'solver/probe.c',
  'solver/reason.c',
  'solver/values.c',
  'solver/words.c',
)
scene_sources += files(
  'scene/board.c',
  'scene/card.c',
  'scene/editor.c',
  'scene/layout.c',
  'scene/marks.c',
  'scene/pieces.c',
  'scene/play.c',
  'scene/scene.c',
)

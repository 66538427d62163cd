subdir('tables')

rules_sources += files(
  'analyse.c',
  'board.c',
  'castling.c',
  'claims.c',
  'examples.c',
  'experiments.c',
  'fen.c',
  'guess.c',
  'idea.c',
  'notation.c',
  'pgn-read.c',
  'pgn-tags.c',
  'pgn-write.c',
  'practice.c',
  'puzzle.c',
  'solver.c',
  'words.c',
)
scene_sources += files(
  'scene.c',
  'scene/card.c',
  'scene/marks.c',
  'scene/pieces.c',
  'scene/play.c',
  'scene/setup.c',
  'scene/stage.c',
  'scene/woodwork.c',
)

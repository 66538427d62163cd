subdir('tables')

c_tests += {
  'chess-rules': files('test-rules.c'),
  'chess-pgn': files('test-pgn.c'),
  'chess-solving': files('test-solving.c'),
  'chess-scene': files('test-scene.c'),
}
python_tests += {'chess-cli': files('test_chess.py')}
fuzzers += {
  'chess-fen': files('fuzz-fen.c'),
  'chess-san': files('fuzz-san.c'),
  'chess-pgn': files('fuzz-pgn.c'),
}

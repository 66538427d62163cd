subdir('solver/tables')

c_tests += {
  'chess-rules': files('rules/test-rules.c'),
  'chess-pgn': files('rules/test-pgn.c'),
  'chess-solving': files('solver/test-solver.c'),
    'chess-race': files('solver/test-race.c'),
  'chess-scene': files('scene/test-scene.c'),
}
python_tests += {'chess-cli': files('test_chess.py'), 'chess-race-cli': files('test_race.py')}
fuzzers += {
  'chess-fen': files('rules/fuzz-fen.c'),
  'chess-san': files('rules/fuzz-san.c'),
  'chess-pgn': files('rules/fuzz-pgn.c'),
}
fuzzers += {'chess-epd': files('rules/fuzz-epd.c')}

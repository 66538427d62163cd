c_tests += {'logic': files('test-logic.c', 'minimax.c')}
c_tests += {'logic-formula': files('test-formula.c', 'minimax.c')}
python_tests += {'logic-cli': files('test_logic.py')}
fuzzers += {'formula': files('fuzz-formula.c')}
c_benchmarks += {'logic': files('bench-logic.c', 'minimax.c')}

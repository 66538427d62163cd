c_tests += {'logic': files('solver/test-solver.c', 'solver/minimax.c')}
c_tests += {'logic-formula': files('rules/test-rules.c', 'solver/minimax.c')}
python_tests += {'logic-cli': files('test_logic.py')}
fuzzers += {'formula': files('rules/fuzz-formula.c')}
c_benchmarks += {'logic': files('solver/bench-logic.c', 'solver/minimax.c')}

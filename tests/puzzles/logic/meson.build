c_tests += {'logic': files('solver/test-solver.c', 'minimax.c', 'random-tree.c')}
c_tests += {'logic-formula': files('rules/test-rules.c', 'minimax.c', 'random-tree.c')}
python_tests += {'logic-cli': files('test_logic.py')}
fuzzers += {'formula': files('rules/fuzz-formula.c')}
c_benchmarks += {'logic': files('solver/bench-logic.c', 'minimax.c')}
fuzzers += {'logic-cnf': files('rules/fuzz-cnf.c')}

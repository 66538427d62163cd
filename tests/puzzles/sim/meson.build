python_tests += {'sim-cli': files('test_sim.py')}
c_tests += {'sim': files('solver/test-solver.c')}
fuzzers += {'sim-moves': files('rules/fuzz-moves.c')}
python_benchmarks += {'sim': files('solver/bench_sim.py')}

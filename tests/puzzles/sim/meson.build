python_tests += {'sim-cli': files('test_sim.py')}
c_tests += {'sim': files('test-sim.c')}
fuzzers += {'sim-moves': files('fuzz-moves.c')}
python_benchmarks += {'sim': files('bench_sim.py')}

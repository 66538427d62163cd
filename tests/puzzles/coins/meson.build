python_tests += {'coins-cli': files('test_coins.py')}
c_tests += {'coins': files('test-coins.c')}
fuzzers += {'coins-moves': files('fuzz-moves.c')}
python_benchmarks += {'coins': files('bench_coins.py')}

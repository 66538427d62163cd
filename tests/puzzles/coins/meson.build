python_tests += {'coins-cli': files('test_coins.py')}
c_tests += {'coins': files('solver/test-solver.c'), 'coins-counting': files('solver/test-counting.c')}
c_tests += {'coins-scene': files('scene/test-scene.c'), 'coins-mirror': files('scene/test-mirror.c')}
fuzzers += {'coins-moves': files('rules/fuzz-moves.c')}
python_benchmarks += {'coins': files('solver/bench_coins.py')}

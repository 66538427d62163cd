c_tests += {'pizza': files('solver/test-solver.c', 'solver/textbook.c'), 'pizza-scene': files('scene/test-scene.c')}
python_tests += {'pizza-cli': files('test_pizza.py')}
fuzzers += {'pizza-sizes': files('rules/fuzz-sizes.c')}
c_benchmarks += {'pizza': files('solver/bench-pizza.c', 'solver/textbook.c')}

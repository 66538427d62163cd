c_tests += {'pizza': files('test-pizza.c', 'textbook.c'), 'pizza-scene': files('test-scene.c')}
python_tests += {'pizza-cli': files('test_pizza.py')}
fuzzers += {'pizza-sizes': files('fuzz-sizes.c')}
c_benchmarks += {'pizza': files('bench-pizza.c', 'textbook.c')}

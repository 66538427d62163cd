python_tests += {'angles-cli': files('test_angles.py')}
c_tests += {'angles': files('test-angles.c')}
fuzzers += {'angles': files('fuzz-angles.c')}

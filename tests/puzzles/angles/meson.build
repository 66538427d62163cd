python_tests += {'angles-cli': files('test_angles.py')}
c_tests += {'angles': files('rules/test-rules.c'), 'angles-proofs': files('solver/test-proofs.c')}
fuzzers += {'angles': files('rules/fuzz-angles.c')}

python_tests += {'diffuser-cli': files('test_diffuser.py')}
c_tests += {'diffuser': files('solver/test-solver.c'), 'diffuser-scene': files('scene/test-scene.c')}
c_tests += {'diffuser-squares': files('solver/test-squares.c')}
c_benchmarks += {'diffuser': files('solver/bench-diffuser.c')}
fuzzers += {'diffuser-wells': files('rules/fuzz-wells.c')}

python_tests += {'diffuser-cli': files('test_diffuser.py')}
c_tests += {'diffuser': files('test-diffuser.c'), 'diffuser-scene': files('test-diffuser-scene.c')}
c_benchmarks += {'diffuser': files('bench-diffuser.c')}
fuzzers += {'diffuser-wells': files('fuzz-wells.c')}

python_tests += {'sim-cli': files('test_sim.py')}
c_tests += {'sim': files('test-sim.c')}

python_tests += {'sim-cli': files('test_sim.py')}

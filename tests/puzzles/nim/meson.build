c_tests += {'nim': files('solver/test-solver.c')}
python_tests += {'nim-cli': files('test_nim.py')}

c_tests += {'nim': files('test-nim.c')}
python_tests += {'nim-cli': files('test_nim.py')}

c_tests += {}

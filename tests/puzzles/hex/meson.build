c_tests += {
  'hex-solver': files('test-solver.c', 'slow.c'),
  'hex-page': files('test-page.c'),
}
python_tests += {'hex-cli': files('test_hex.py')}
python_benchmarks += {'hex': files('bench_hex.py')}
fuzzers += {'hex-moves': files('fuzz-moves.c')}

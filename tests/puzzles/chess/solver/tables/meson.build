c_tests += {
  'chess-builds': files('test-builds.c', 'plain.c'),
  'chess-schedule': files('test-schedule.c', 'plain.c'),
  'chess-values': files('test-values.c', 'plain.c'),
}
fuzzers += {'chess-table': files('fuzz-table.c')}
python_benchmarks += {'chess-tables': files('bench_tables.py')}

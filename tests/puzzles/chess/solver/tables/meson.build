c_tests += {
  'chess-builds': files('test-builds.c', 'plain.c'),
  'chess-schedule': files('test-schedule.c', 'plain.c'),
  'chess-values': files('test-values.c', 'plain.c'),
}
fuzzers += {'chess-table': files('fuzz-table.c')}
python_benchmarks += {'chess-tables': files('bench_tables.py')}

# Its sweep takes the portable one's place, so that AVX-512's width is tested on processors that lack it.
if not sanitized
  test('chess-wide-vectors', executable('test-chess-wide-vectors', 'test-builds.c', 'plain.c', sweep_source,
    c_args: ['-DAY_SWEEP_WIDE', '-Wno-psabi'], dependencies: [session_dep, support_dep]),
    args: ['-p', '/builds/vectors'], env: test_env, protocol: 'tap', suite: 'engine', timeout: 600)
endif

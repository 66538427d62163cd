c_tests += {
  'hex-solver': files('solver/test-solver.c', 'solver/slow.c'),
  'hex-page': files('scene/test-scene.c'),
}
python_tests += {'hex-cli': files('test_hex.py')}
python_benchmarks += {'hex': files('solver/bench_hex.py')}
fuzzers += {'hex-moves': files('rules/fuzz-moves.c')}
fuzzers += {'hex-sgf': files('rules/fuzz-sgf.c')}
c_benchmarks += {'hex-engine': files('solver/bench-engine.c')}

hex_verdict = executable('hex-verdict', 'solver/verdict.c', dependencies: teach_dep, build_by_default: false)
benchmark('hex-verdicts', python, env: test_env, timeout: 0, verbose: true,
  args: [files('solver/bench_verdicts.py'), '--solver', hex_verdict, '--benzene=' + get_option('benzene')])

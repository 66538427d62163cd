python = find_program('/usr/bin/python3', 'python3')

# Tests never touch the user's own folders. They share one cache, so that tables are built once.
test_env = environment({
  'AFTER_YOU_APP': app.full_path(),
  'AFTER_YOU_CLI': cli.full_path(),
  'GIO_USE_VFS': 'local',
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support' / 'leaks.supp',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'support',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
})
if dependency('gtk4').version().version_compare('>= 4.10')
  test_env.set('AFTER_YOU_NEW_GTK', '1')
endif
if sanitized
  test_env.set('AFTER_YOU_SANITIZED', '1')
endif

support_dep = declare_dependency(
  link_with: static_library('support', 'support/support.c', dependencies: core_dep),
  include_directories: include_directories('.'),
)

desk = files('session/desk.c', 'session/fixture.c')
hands = files('play/hands.c', 'play/queue-host.c')

# Each puzzle's folder adds to these, as {name: sources}.
c_tests = {
  'answers': files('test-answers.c'),
  'arguing': hands + files('play/test-arguing.c'),
  'board': hands + files('play/test-board.c'),
  'conformance': files('test-conformance.c'),
  'documents': desk + files('session/test-documents.c'),
  'forecast': files('test-forecast.c'),
  'goals': files('test-goals.c'),
  'homework': hands + files('play/test-homework.c'),
  'host': files('session/test-host.c'),
  'lesson-documents': desk + files('session/test-lesson-documents.c'),
  'lesson-runs': hands + files('play/test-lesson-runs.c'),
  'lessons': files('test-lessons.c'),
  'no-loss': files('session/fixture.c', 'session/test-no-loss.c'),
  'plain-solver': files('test-plain-solver.c'),
  'proofs': files('test-proofs.c'),
  'reasons': files('test-reasons.c'),
  'scenes': files('test-scenes.c'),
  'storage': desk + files('session/test-storage.c'),
  'threads': files('test-threads.c'),
}
python_tests = {
  'brought': files('test_brought.py'),
  'cli': files('test_cli.py'),
  'inputs': files('test_inputs.py'),
  'own-lessons': files('test_own_lessons.py'),
  'prove': files('test_prove.py'),
  'results': files('test_results.py'),
  'variants': files('test_variants.py'),
}
c_benchmarks = {}
python_benchmarks = {}
fuzzers = {
  'document': files('fuzz/fuzz-document.c'),
  'length': files('fuzz/fuzz-length.c'),
  'lesson': files('fuzz/fuzz-lesson.c'),
  'link': files('fuzz/fuzz-link.c'),
  'result': files('fuzz/fuzz-result.c'),
}
foreach id : puzzle_ids
  if fs.is_dir('puzzles' / id)
    subdir('puzzles' / id)
  endif
endforeach

# CI leaves these out of its second run, under the sanitizers.
once = ['chess-builds', 'chess-schedule', 'chess-solving', 'chess-values', 'class', 'cli', 'coins-cli', 'conformance', 'files',
  'hex-solver', 'keeping', 'large_text', 'lessons', 'pizza-cli', 'play', 'prove', 'reasons', 'scenes',
  'sight', 'teaching']

foreach name, sources : c_tests
  program = executable('test-' + name, sources, dependencies: [session_dep, support_dep])
  test(name, program, env: test_env, protocol: 'tap', suite: ['engine'] + (name in once ? ['once'] : []), timeout: 600)
  foreach language : name == 'scenes' ? ['de', 'es'] : []
    test('scenes-' + language, program, args: language, env: test_env, suite: ['engine', 'once'], timeout: 600)
  endforeach
endforeach
foreach name, script : python_tests
  test(name, python, args: script, env: test_env, depends: cli, suite: ['cli'] + (name in once ? ['once'] : []),
    timeout: 600)
endforeach

test('layers', python, args: files('test_layers.py'), env: test_env, depends: [app, cli], suite: 'desktop', timeout: 600)
test('desktop', python, args: files('test_desktop.py'), env: test_env, depends: [cli, desktop_file, metainfo_file],
  suite: 'desktop', timeout: 600)

if is_variable('player')
  foreach name : ['answers', 'homework', 'lessons', 'page']
    test('web-' + name, python, args: files('web/test_@0@.py'.format(name)), env: test_env, depends: [cli, player],
      suite: ['web', 'once'], timeout: 900)
  endforeach
  benchmark('web', python, args: files('bench/bench_web.py'), env: test_env, depends: [cli, player], timeout: 0,
    verbose: true)
endif

drag_source = executable('drag-source', 'window/drag-source.c', dependencies: adwaita_dep)
foreach name : ['class', 'files', 'flatpak', 'keeping', 'large_text', 'marking', 'monkey', 'orca', 'play', 'screens', 'sight',
  'teaching']
  test(name, python, args: files('window/test_@0@.py'.format(name)), env: test_env,
    depends: [app, cli, drag_source, schemas], suite: ['window'] + (name in once ? ['once'] : []), timeout: 900,
    priority: 1)
endforeach

# As a test, a fuzz target replays its corpus, findings included.
foreach name, sources : fuzzers
  program = executable('fuzz-' + name, sources, get_option('fuzz') ? [] : 'fuzz/replay.c',
    dependencies: [teach_dep, support_dep], link_args: get_option('fuzz') ? '-fsanitize=fuzzer' : [])
  test('corpus-' + name, program, env: test_env, suite: 'engine', timeout: 120,
    args: [meson.current_source_dir() / 'fuzz' / 'corpus' / name, get_option('fuzz') ? '-runs=0' : []])
endforeach

foreach name, sources : c_benchmarks
  program = executable('bench-' + name, sources, dependencies: [teach_dep, support_dep], build_by_default: false)
  benchmark(name, program, env: test_env, timeout: 0, verbose: true)
endforeach
foreach name, script : python_benchmarks
  benchmark(name, python, args: [script, '--syzygy=' + get_option('syzygy'), '--benzene=' + get_option('benzene')],
    env: test_env, depends: cli, timeout: 0, verbose: true)
endforeach
bench_window = executable('bench-window',
  files('bench/window.c', 'bench/window-documents.c', 'bench/window-explanations.c', 'bench/window-frames.c',
    'bench/window-memory.c', 'bench/window-stalls.c'),
  dependencies: app_dep, include_directories: '.', build_by_default: false)
benchmark('documents', python, args: [files('bench/bench_documents.py'), bench_window], env: test_env,
  depends: [app, cli, schemas], timeout: 0, verbose: true)
foreach part : ['start', 'frames', 'explanations', 'stalls', 'memory']
  benchmark('window-' + part, python, args: [files('bench/bench_window.py'), part == 'start' ? [] : [bench_window, part]],
    env: test_env, depends: [app, cli, schemas], timeout: 0, verbose: true)
endforeach

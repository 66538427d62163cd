# sweep.c is compiled once for each width of vector. sweepers.c picks one that the processor can run.
sweep_flags = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  sweep_flags += {
    'avx2': ['-DAY_SWEEP_AVX2', '-mavx2', '-mbmi', '-mbmi2'],
    'avx512': ['-DAY_SWEEP_AVX512', '-mavx512bw', '-mavx512dq', '-mavx512vbmi2', '-mgfni', '-mbmi', '-mbmi2'],
  }
endif
sweep_source = files('sweep.c')
foreach name, flags : sweep_flags
  rules_libraries += static_library('sweep-' + name, sweep_source,
    c_args: flags + (sanitized ? ['-DAY_SANITIZED'] : []),
    dependencies: core_dep,
    override_options: ['optimization=2'],
  )
endforeach
web_rules_variants += [[files('sweep.c', 'web/cache.c', 'web/file.c'), ['-DAY_SWEEP_WASM']]]
native_rules_sources += files('native/cache.c', 'native/file.c')

rules_sources += files(
  'address.c',
  'build.c',
  'entrance.c',
  'geometry.c',
  'graph.c',
  'indexing.c',
  'layout.c',
  'log.c',
  'parallel.c',
  'record.c',
  'retrograde.c',
  'schedule.c',
  'survey.c',
  'sweepers.c',
  'tables.c',
)

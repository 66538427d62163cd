# The player for the browser: player.html, which an export fills in.
emcc = find_program('emcc', required: get_option('web'))
if not emcc.found()
  subdir_done()
endif
web_glib = subproject('web-glib', required: get_option('web'))
web_pcre2 = subproject('web-pcre2', required: get_option('web'))
if not web_glib.found() or not web_pcre2.found()
  subdir_done()
endif

# Meson has one C compiler for a machine, so this one is run by hand. Starting emcc takes longer than compiling most
# files, so it is only asked which Clang it would run, and with which flags.
web_clang = find_program(run_command(emcc, '-###', '-c', files('json.c'), check: false).stderr().split('"')[1])
web_flags = run_command(emcc, '--cflags', check: true).stdout().split() + [
  '-std=gnu11', '-fvisibility=hidden', '-mnontrapping-fptoint', '-msign-ext', '-msimd128',
]
web_command = web_flags + ['@EXTRA_ARGS@', '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@']
compile_library = generator(web_clang, arguments: web_command, output: '@BASENAME@.o', depfile: '@BASENAME@.d')
compile_variant = generator(web_clang, arguments: web_command, output: '@BASENAME@-2.o', depfile: '@BASENAME@-2.d')

web_objects = [
  compile_library.process(web_pcre2.get_variable('sources'), extra_args: web_pcre2.get_variable('flags') + ['-Os', '-w']),
  compile_library.process(web_glib.get_variable('sources'),
    extra_args: web_glib.get_variable('flags') + web_pcre2.get_variable('includes') + ['-Os', '-w']),
]

# Of Cairo only the header is used: data/web/cairo.js draws on a canvas in its place.
own_flags = defines + ['-Wall', '-Wextra'] + warnings + web_glib.get_variable('includes') + [
  '-Wno-unused-variable', '-Wno-unknown-warning-option',
  '-isystem', cairo_dep.get_variable('includedir') / 'cairo',
  '-I' + meson.project_source_root() / 'src', '-I' + meson.project_build_root() / 'src',
] + (get_option('werror') ? ['-Werror'] : [])

web_sources = files(
  '../core/web/locale.c',
  '../core/web/memory.c',
  '../core/web/messages.c',
  '../core/web/page.c',
  '../core/web/sort.c',
  '../core/web/threads.c',
  '../draw/web/art.c',
  '../draw/web/text-layout.c',
  '../teach/web/built-in-lessons.c',
  'actions.c',
  'canvas.c',
  'card.c',
  'front.c',
  'host.c',
  'html.c',
  'json.c',
  'parcel.c',
  'screen.c',
  'setup.c',
  'site.c',
  'stage.c',
  'storage.c',
  'verdict.c',
  'worker.c',
)
top = meson.project_source_root()
# Solvers are compiled for speed, and the rest for size.
foreach level, sources : {
  '-O2': rules_sources,
  '-Os': core_sources + draw_sources + scene_sources + teach_sources + play_sources + web_sources,
}
  header = custom_target(input: 'precompiled.h', output: 'precompiled@0@.pch'.format(level),
    command: [web_clang, web_flags, own_flags, level, '-xc-header', '@INPUT@', '-o', '@OUTPUT@', '-MD', '-MF', '@DEPFILE@'],
    depfile: 'precompiled@0@.d'.format(level))
  compile = generator(web_clang, arguments: web_command, output: '@BASENAME@.o', depfile: '@BASENAME@.d', depends: header)
  web_objects += compile.process(sources, extra_args: own_flags + [level, '-include-pch', header.full_path()],
    preserve_path_from: top)
endforeach
foreach variant : web_rules_variants
  web_objects += compile_variant.process(variant[0], extra_args: own_flags + variant[1] + '-O2', preserve_path_from: top)
endforeach

# It needs none of Emscripten's JavaScript: what is undefined, the page's own script gives. GLib calls functions
# through other signatures than their own, which WebAssembly refuses unless the casts are emulated.
player_wasm = custom_target('player.wasm', input: web_objects, output: 'player.wasm', command: [
  emcc, '@INPUT@', '-o', '@OUTPUT@', '-O1', '--no-entry', '-sSTANDALONE_WASM', '-sALLOW_MEMORY_GROWTH',
  '-sEMULATE_FUNCTION_POINTER_CASTS', '-sERROR_ON_UNDEFINED_SYMBOLS=0', '-sWARN_ON_UNDEFINED_SYMBOLS=0',
  '-sEXPORTED_FUNCTIONS=_malloc,_free',
  '-Wl,--wrap=gettext,--wrap=dgettext,--wrap=ngettext,--wrap=nl_langinfo,--wrap=vasprintf,--wrap=qsort',
])

web_folder = top / 'data' / 'web'
emscripten_folder = run_command(find_program('em-config'), 'EMSCRIPTEN_ROOT', check: true).stdout().strip()
player = custom_target('player.html', output: 'player.html', depfile: 'player.d', build_by_default: true, install: true,
  install_dir: player_dir, command: [
  find_program(top / 'build-aux' / 'assemble-player'), web_folder, player_wasm, '@OUTPUT@', '--depfile', '@DEPFILE@',
  '--licence', 'After You ' + meson.project_version(), top / 'LICENSE',
  '--licence', 'GLib', web_glib.get_variable('licence'),
  '--licence', 'PCRE2', web_pcre2.get_variable('licence'),
  '--licence', 'musl', emscripten_folder / 'system/lib/libc/musl/COPYRIGHT',
])

# Each layer is a library that sees only its own dependencies:
# app -> session -> play -> teach -> puzzles -> draw -> core; cli starts at teach, and web at play.
player_dir = get_option('prefix') / get_option('datadir') / meson.project_name()
configure_file(output: 'config.h', configuration: {
  'AY_APP_ID': '"@0@"'.format(app_id),
  'AY_VERSION': '"@0@"'.format(meson.project_version()),
  'AY_DATA_DIR': '"@0@"'.format(player_dir),
  'AY_LOCALE_DIR': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
})
src_include = include_directories('.')

subdir('core')
subdir('draw')
subdir('puzzles')
subdir('teach')
subdir('play')
subdir('session')
subdir('cli')
subdir('app')
subdir('web')

cli = executable('after-you-cli', cli_sources, dependencies: [teach_dep, json_dep], install: true)
app = executable('after-you', 'app/main.c', schemas, dependencies: app_dep, install: true)

data_dir = get_option('datadir')
names = configuration_data({
  'APP_ID': app_id,
  'APP_PATH': app_id.replace('.', '/'),
  'BIN_DIR': get_option('prefix') / get_option('bindir'),
  'VERSION': meson.project_version(),
})

# It is compiled here too, so that the app runs from the build folder.
schema = configure_file(input: 'after-you.gschema.xml.in', output: app_id + '.gschema.xml',
  configuration: names, install_dir: data_dir / 'glib-2.0' / 'schemas')
schemas = custom_target('schemas', input: schema, output: 'gschemas.compiled', build_by_default: true,
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()])

art_resources = gnome.compile_resources('art-resources', 'art/art.gresource.xml', source_dir: 'art', c_name: 'ay_art')

icon_resources = gnome.compile_resources('icon-resources',
  configure_file(input: 'icons.gresource.xml.in', output: 'icons.gresource.xml', configuration: names),
  c_name: 'ay_icon')
install_data('icons/app.svg', rename: app_id + '.svg', install_dir: data_dir / 'icons/hicolor/scalable/apps')
install_data('icons/app-symbolic.svg', rename: app_id + '-symbolic.svg',
  install_dir: data_dir / 'icons/hicolor/symbolic/apps')

desktop_file = i18n.merge_file(
  input: configure_file(input: 'after-you.desktop.in.in', output: 'after-you.desktop.in', configuration: names),
  output: app_id + '.desktop', type: 'desktop', po_dir: '../po', install: true, install_dir: data_dir / 'applications')
metainfo_file = i18n.merge_file(
  input: configure_file(input: 'after-you.metainfo.xml.in.in', output: 'after-you.metainfo.xml.in', configuration: names),
  output: app_id + '.metainfo.xml', po_dir: '../po', install: true, install_dir: data_dir / 'metainfo')
configure_file(input: 'after-you.service.in', output: app_id + '.service', configuration: names,
  install_dir: data_dir / 'dbus-1' / 'services')
configure_file(input: 'after-you.mime.xml.in', output: app_id + '.mime.xml', configuration: names,
  install_dir: data_dir / 'mime' / 'packages')

install_man('man/after-you.1', 'man/after-you-cli.1')
install_data('after-you-cli.bash', rename: 'after-you-cli', install_dir: data_dir / 'bash-completion' / 'completions')

gnome.post_install(glib_compile_schemas: true)

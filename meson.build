project('after-you', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.example.AfterYou'

sanitized = get_option('b_sanitize') not in ['none', '', []]
cc = meson.get_compiler('c')
fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')

defines = ['-D_GNU_SOURCE', '-DG_LOG_DOMAIN="after-you"', '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name())]
warnings = [
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  '-Wduplicated-cond',
  '-Wformat=2',
  '-Wimplicit-fallthrough',
  '-Wmissing-prototypes',
  '-Wold-style-definition',
  '-Wpointer-arith',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
]
add_project_arguments(
  defines,
  cc.get_supported_arguments(warnings),
  # Clang would also warn of the long doubles in which rounding errors are measured, and it calls a g_autoptr
  # unused that only lets go of something.
  cc.get_id() == 'gcc' ? '-Wdouble-promotion' : '-Wno-unused-variable',
  language: 'c',
)

gio_dep = dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system')
cairo_dep = dependency('cairo', include_type: 'system')
pango_dep = dependency('pangocairo', include_type: 'system')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.52', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
json_dep = dependency('json-glib-1.0', include_type: 'system')
zstd_dep = dependency('libzstd', include_type: 'system')
math_dep = cc.find_library('m')
thread_dep = dependency('threads')

subdir('data')
subdir('po')
subdir('ui')
subdir('src')
if get_option('tests')
  subdir('tests')
endif

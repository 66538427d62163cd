# PCRE2 for GLib in the browser, from the generic configuration that it comes with. src/web compiles it.
project('web-pcre2', version: '10.42')

configure_file(input: 'src/pcre2.h.generic', output: 'pcre2.h', copy: true)
configure_file(input: 'src/config.h.generic', output: 'config.h', copy: true)
sources = [configure_file(input: 'src/pcre2_chartables.c.dist', output: 'chartables.c', copy: true)]
foreach name : ['auto_possess', 'compile', 'config', 'context', 'error', 'extuni', 'find_bracket', 'jit_compile', 'match',
  'match_data', 'newline', 'ord2utf', 'pattern_info', 'script_run', 'string_utils', 'study', 'substring', 'tables', 'ucd',
  'valid_utf', 'xclass']
  sources += files('src/pcre2_@0@.c'.format(name))
endforeach

includes = ['-isystem', meson.current_build_dir(), '-isystem', meson.current_source_dir() / 'src']
flags = includes + ['-DHAVE_CONFIG_H', '-DHAVE_MEMMOVE', '-DPCRE2_CODE_UNIT_WIDTH=8', '-DSUPPORT_UNICODE']
licence = files('LICENCE')

# GLib for the browser, from its unchanged sources. Its own build spends minutes on asking the compiler questions.
# For this one target the answers are fixed, and are given here instead. src/web compiles it.
project('web-glib', version: '2.74.6')
version = meson.project_version().split('.')

configure_file(input: 'glib/glibconfig.h.in', output: 'glibconfig.h', configuration: {
  'GLIB_MAJOR_VERSION': version[0], 'GLIB_MINOR_VERSION': version[1], 'GLIB_MICRO_VERSION': version[2],
  'GLIB_HAVE_ALLOCA_H': true, 'GLIB_STATIC_COMPILATION': true, 'GLIB_USING_SYSTEM_PRINTF': true,
  'G_ATOMIC_LOCK_FREE': true, 'G_HAVE_GNUC_VISIBILITY': true, 'G_HAVE_GROWING_STACK': 0,
  'gint16': 'short', 'gint16_modifier': '"h"', 'gint16_format': '"hi"', 'guint16_format': '"hu"',
  'gint32': 'int', 'gint32_modifier': '""', 'gint32_format': '"i"', 'guint32_format': '"u"',
  'gint64': 'long long', 'gint64_modifier': '"ll"', 'gint64_format': '"lli"', 'guint64_format': '"llu"',
  'gint64_constant': '(val##LL)', 'guint64_constant': '(val##ULL)', 'glib_extension': '',
  'glib_void_p': 4, 'glib_long': 4, 'glib_size_t': 4, 'glib_ssize_t': 4,
  'gintbits': 32, 'glongbits': 32, 'gsizebits': 32,
  'glib_size_type_define': 'long', 'glib_msize_type': 'LONG',
  'gsize_modifier': '"l"', 'gssize_modifier': '"l"', 'gsize_format': '"lu"', 'gssize_format': '"li"',
  'glib_intptr_type_define': 'long', 'gintptr_modifier': '"l"', 'gintptr_format': '"li"', 'guintptr_format': '"lu"',
  'glib_gpi_cast': '(glong)', 'glib_gpui_cast': '(gulong)',
  'g_byte_order': 'G_LITTLE_ENDIAN', 'g_bs_native': 'LE', 'g_bs_alien': 'BE',
  'glib_os': '#define G_OS_UNIX', 'glib_vacopy': '#define G_VA_COPY va_copy', 'g_threads_impl_def': 'POSIX',
  'g_pollfd_format': '"%d"', 'g_pollin': 1, 'g_pollpri': 2, 'g_pollout': 4, 'g_pollerr': 8, 'g_pollhup': 16,
  'g_pollnval': 32, 'g_module_suffix': 'so', 'g_pid_type': 'int', 'g_pid_format': '"i"',
  'g_af_unix': 1, 'g_af_inet': 2, 'g_af_inet6': 10, 'g_msg_oob': 1, 'g_msg_peek': 2, 'g_msg_dontroute': 4,
  'g_dir_separator': '/', 'g_searchpath_separator': ':',
})

config = {
  'GETTEXT_PACKAGE': '"glib20"', 'GLIB_LOCALE_DIR': '""', 'GLIB_LOCALSTATEDIR': '""', 'GLIB_RUNSTATEDIR': '""',
  'SIZEOF_CHAR': 1, 'SIZEOF_INT': 4, 'SIZEOF_LONG': 4, 'SIZEOF_SIZE_T': 4, 'SIZEOF_VOID_P': 4, 'SIZEOF_WCHAR_T': 4,
  'ALIGNOF_GUINT32': 4, 'ALIGNOF_GUINT64': 8, 'ALIGNOF_UNSIGNED_LONG': 4,
}
foreach name : ['_GNU_SOURCE', 'ENABLE_NLS', 'THREADS_POSIX', 'USE_SYSTEM_PRINTF']
  config += {name: 1}
endforeach
foreach name : ['ALLOCA_H', 'C99_SNPRINTF', 'C99_VSNPRINTF', 'CLOCK_GETTIME', 'DIRENT_H', 'GMTIME_R', 'LANGINFO_CODESET',
  'LC_MESSAGES', 'LOCALTIME_R', 'POSIX_MEMALIGN', 'PTHREAD_CONDATTR_SETCLOCK', 'READLINK', 'STPCPY', 'STRERROR_R',
  'SYS_SELECT_H', 'SYS_TIME_H', 'UNISTD_H', 'UNIX98_PRINTF', 'VASPRINTF']
  config += {'HAVE_' + name: 1}
endforeach
configure_file(output: 'config.h', configuration: config)

# Only the files that the player reaches.
sources = []
foreach name : ['arcbox', 'array', 'bitlock', 'bytes', 'charset', 'checksum', 'convert', 'environ', 'error', 'fileutils',
  'gettext', 'hash', 'keyfile', 'lib-init', 'list', 'main', 'markup', 'mem', 'messages', 'pattern', 'printf', 'qsort', 'quark', 'queue',
  'rand', 'rcbox', 'refcount', 'regex', 'slice', 'slist', 'strfuncs', 'string', 'strvbuilder', 'testutils', 'thread',
  'thread-posix', 'timer', 'unidecomp', 'uniprop', 'uri', 'utf8', 'utils', 'uuid', 'variant', 'variant-core',
  'variant-serialiser', 'varianttype', 'varianttypeinfo']
  sources += files('glib/g@0@.c'.format(name))
endforeach
sources += files('glib/libcharset/localcharset.c')

includes = ['-isystem', meson.current_build_dir(), '-isystem', meson.current_source_dir(),
  '-isystem', meson.current_source_dir() / 'glib', '-D__GCC_HAVE_SYNC_COMPARE_AND_SWAP_4']
flags = includes + ['-DGLIB_COMPILATION', '-DG_LOG_DOMAIN="GLib"', '-DGLIB_CHARSETALIAS_DIR=""']
licence = files('COPYING')

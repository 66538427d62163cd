/* Feeds every file of a corpus folder to a fuzz target, as an ordinary test. */
#include "fuzz.h"

#include <glib.h>

int main(int argc, char **argv) {
  g_autoptr(GDir) corpus = argc == 2 ? g_dir_open(argv[1], 0, NULL) : NULL;
  int count = 0;
  g_assert_nonnull(corpus);
  for (const char *name; (name = g_dir_read_name(corpus)); count++) {
    g_autofree char *path = g_build_filename(argv[1], name, NULL);
    g_autofree char *bytes = NULL;
    gsize length = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
    LLVMFuzzerTestOneInput((const uint8_t *)bytes, length);
  }
  g_assert_cmpint(count, >, 0);
  return 0;
}

/* Any text is either refused as a link, or gives a canonical link that reads back as itself. */
#include "fuzz/fuzz.h"
#include "puzzles/registry.h"
#include "support/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup((const char *)data, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(AyPosition) position = ay_link_parse(text, ay_registry_find, &error);
  if (!position) {
    g_assert_true(ay_error_is_input(error) && g_utf8_validate(error->message, -1, NULL));
    return 0;
  }
  g_autofree char *link = ay_link_format(position);
  g_autoptr(AyPosition) again = ay_link_parse(link, ay_registry_find, &error);
  g_assert_no_error(error);
  g_autofree char *same = ay_link_format(again);
  g_assert_cmpstr(link, ==, same);
  return 0;
}

/* Any text is either refused as a document, or is written in a form that reads back as itself. */
#include "core/record-file.h"
#include "fuzz/fuzz.h"
#include "puzzles/registry.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
  g_autoptr(GError) error = NULL;
  g_autoptr(AyRecord) record = ay_record_parse(text, ay_registry_find, &error);
  if (!record) {
    g_assert_true(ay_error_is_input(error) && g_utf8_validate(error->message, -1, NULL));
    return 0;
  }
  g_autofree char *written = ay_record_format(record);
  g_autoptr(AyRecord) again = ay_record_parse(written, ay_registry_find, &error);
  g_assert_no_error(error);
  g_autofree char *same = ay_record_format(again);
  g_assert_cmpstr(written, ==, same);
  return 0;
}

/* Any text is either refused as a length, or gives a finite one whose plain form reads back exactly. */
#include "core/error.h"
#include "core/number.h"
#include "fuzz/fuzz.h"

#include <math.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup((const char *)data, size);
  g_autoptr(GError) error = NULL;
  double metres = 0, again = 0;
  if (!ay_quantity_parse(text, "m", AY_NOTATION_LOCALE, &metres, &error)) {
    g_assert_true(ay_error_is_input(error));
    return 0;
  }
  g_autofree char *plain = ay_number_to_plain(metres);
  g_assert_true(isfinite(metres) && ay_quantity_parse(plain, "m", AY_NOTATION_PLAIN, &again, NULL));
  g_assert_cmpfloat(again, ==, metres);
  g_free(ay_length_format(metres, 4));
  return 0;
}

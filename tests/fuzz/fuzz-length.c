/* Any text is either refused as an answer or a length, or gives a finite one. A length's plain form reads
 * back exactly. */
#include "core/answer.h"
#include "core/error.h"
#include "fuzz/fuzz.h"

#include <math.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup((const char *)data, size);
  g_autoptr(GError) error = NULL;
  double metres = 0, again = 0;
  g_autoptr(GError) doubt = NULL;
  const gboolean is_answer =
      ay_answer_parse(text, size % 2 ? "m" : NULL, AY_NOTATION_LOCALE, &metres, &doubt);
  g_assert_true(is_answer ? isfinite(metres) && !doubt : ay_error_is_input(doubt));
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

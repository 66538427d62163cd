/* Any text is either refused with a cause, or gives sizes within the limits that read back the same. */
#include "core/error.h"
#include "core/text.h"
#include "fuzz/fuzz.h"
#include "puzzles/pizza/rules/cutting.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *raw = g_strndup(size ? (const char *)data : "", size);
  g_autofree char *text = ay_text_clean(raw);
  g_autoptr(GError) error = NULL;
  g_autoptr(AyPizzaCutting) cutting = ay_pizza_cutting_parse(text, &error);
  if (!cutting) {
    g_assert_true(ay_error_is_input(error) && g_utf8_validate(error->message, -1, NULL));
    g_assert_cmpint(ay_error_get_offset(error), <=, g_utf8_strlen(text, -1));
    return 0;
  }
  g_assert_true(cutting->count >= 1 && cutting->count <= AY_PIZZA_MAX_SLICES);
  g_assert_true(cutting->total >= 1 && cutting->total <= AY_PIZZA_MAX_TOTAL);
  g_autofree char *canonical = ay_pizza_sizes_format(cutting->sizes, cutting->count);
  g_autoptr(AyPizzaCutting) again = ay_pizza_cutting_parse(canonical, NULL);
  g_assert_cmpmem(again->sizes, sizeof(gint64) * again->count, cutting->sizes,
                  sizeof(gint64) * cutting->count);
  return 0;
}

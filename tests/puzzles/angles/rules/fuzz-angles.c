/* Any three lines of text are refused, or are the corners of a triangle that obeys the laws. */
#include "fuzz/fuzz.h"
#include "puzzles/angles/rules/triangle.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
  g_auto(GStrv) lines = g_strsplit(text, "\n", 4);
  AyGridPoint corners[3] = {0};
  for (int i = 0; i < 3 && lines[i]; i++) {
    g_autoptr(GError) error = NULL;
    const gboolean read = ay_grid_point_parse(lines[i], &corners[i], &error);
    g_assert_true(read == !error);
  }
  const AyTriangle triangle = ay_triangle(corners);
  for (AyLaw law = AY_LAW_SPREAD; law < AY_LAW_COUNT; law++) {
    const AyLawCheck check = ay_triangle_check(&triangle, law, 0);
    g_assert_true(check.balances == check.defined);
  }
  return 0;
}

#include "textbook.h"

gint64 *ay_textbook_opening_margins(const AyPizzaCutting *cutting) {
  const gsize count = cutting->count;
  const gint64 *sizes = cutting->sizes;
  g_autofree int *table = g_new0(int, count *count); /* by length, and then by first slice */
  for (gsize length = 1; length < count; length++) {
    const int *shorter = table + (length - 1) * count;
    for (gsize first = 0; first < count; first++) {
      const int by_first = (int)sizes[first] - shorter[first + 1 < count ? first + 1 : 0];
      const int by_last = (int)sizes[first + length - 1] - shorter[first];
      table[length * count + first] = MAX(by_first, by_last);
    }
  }
  gint64 *margins = g_new(gint64, count);
  for (gsize first = 0; first < count; first++)
    margins[first] = sizes[first] - table[(count - 1) * count + (first + 1) % count];
  return margins;
}

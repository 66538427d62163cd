/* The desktop's qsort() keeps equal items in their order, and the browser's does not. A proof would name its
 * ways in another order there, so the linker sends qsort() here. */
#include <glib.h>

typedef struct {
  GCompareFunc compare;
} Order;

void __wrap_qsort(void *items, size_t count, size_t size, GCompareFunc compare);

static int compare_in_order(gconstpointer a, gconstpointer b, gpointer order) {
  return ((const Order *)order)->compare(a, b);
}

void __wrap_qsort(void *items, size_t count, size_t size, GCompareFunc compare) {
  g_qsort_with_data(items, (int)count, size, compare_in_order, &(Order){compare});
}

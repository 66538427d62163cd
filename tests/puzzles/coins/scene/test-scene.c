/* What the table shows of the room that is left. */
#include "puzzles/coins/scene/aim.h"
#include "puzzles/registry.h"
#include "support/support.h"

static guint count_rings(const char *query) {
  g_autoptr(AyPosition) position = ay_test_position(ay_registry_find("coins", NULL), query);
  return ay_coins_gaps(&(AyFrame){.position = position})->len;
}

static void test_rings_wait_for_the_last_gaps(void) {
  g_assert_cmpuint(count_rings("moves=0,0"), ==, 0);
  g_assert_cmpuint(count_rings("table=strip&moves=0,0"), ==, 0);
  g_assert_cmpuint(count_rings("table=strip&moves=0,0 0.5,0"), ==, 0);
  g_assert_cmpuint(count_rings("table=strip&moves=0,0 0.5,0 -0.5,0"), ==, 2);
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/coins/rings-wait-for-the-last-gaps", test_rings_wait_for_the_last_gaps);
  return g_test_run();
}

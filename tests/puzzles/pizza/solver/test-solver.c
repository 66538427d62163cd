/* The pizza's solvers against the textbook table, and its hunt, ladders, opponents and practice. */
#include "core/opponent.h"
#include "puzzles/pizza/examples.h"
#include "puzzles/pizza/solver/experiments.h"
#include "puzzles/pizza/solver/reason.h"
#include "puzzles/pizza/solver/values.h"
#include "puzzles/registry.h"
#include "support/support.h"
#include "textbook.h"

enum {
  MOST_SLICES = 45
};

static AyPosition *position_of(const char *query) {
  return ay_test_position(ay_registry_find("pizza", NULL), query);
}

static AyPizzaCutting *random_cutting(GRand *random, int count) {
  const int largest = 1 << g_rand_int_range(random, 0, 10);
  gint64 sizes[MOST_SLICES] = {1};
  for (int i = 1; i < count; i++)
    sizes[i] = g_rand_int_range(random, 0, largest + 1);
  return ay_pizza_cutting_new(sizes, count);
}

static void test_solvers(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < (ay_test_full() ? 200000 : 3000); round++) {
    const int count = 1 + round % MOST_SLICES;
    g_autoptr(AyPizzaCutting) cutting = random_cutting(random, count);
    g_autofree gint64 *expected = ay_textbook_opening_margins(cutting);
    g_autofree gint64 *margins = ay_pizza_opening_margins(cutting, NULL);
    gint64 scratch[MOST_SLICES];
    for (int i = 0; i < count; i++) {
      g_assert_cmpint(margins[i], ==, expected[i]);
      g_assert_cmpint(cutting->sizes[i] - ay_pizza_row_margin(cutting->sizes + i + 1, count - 1, scratch), ==,
                      expected[i]);
    }
  }
}

static void test_stopping(void) {
  atomic_bool cancelled = FALSE;
  const AyJob job = {&cancelled};
  g_autoptr(GString) query = g_string_new("slices=1");
  for (int i = 1; i < 1000; i++)
    g_string_append(query, ",2");
  cancelled = TRUE;
  g_autoptr(AyPosition) position = position_of(query->str);
  g_autoptr(AyAnalysis) analysis = ay_position_analyse(position, AY_SHOW_SOLVED, &job, NULL);
  g_assert_cmpint(analysis->value.result, ==, AY_RESULT_UNKNOWN);
  g_auto(AyPizzaHunt) hunt = ay_pizza_hunt(23, 2, &job);
  g_assert_cmpfloat((double)hunt.tried, <, ay_pizza_hunt_size(23, 2) / 100);
}

static void test_hunt_counts(void) {
  static const struct {
    int slices;
    guint64 tried, won;
  } rows[] = {{13, 62415, 0}, {15, 481598, 20}, {17, 3808083, 785}};
  for (gsize i = 0; i < G_N_ELEMENTS(rows) - ay_test_sanitized(); i++) {
    g_auto(AyPizzaHunt) hunt = ay_pizza_hunt(rows[i].slices, 2, NULL);
    g_assert_cmpuint(hunt.tried, ==, rows[i].tried);
    g_assert_cmpuint(hunt.won, ==, rows[i].won);
  }
  for (int slices = 1; slices <= 9; slices++) {
    for (int largest = 1; largest <= 3; largest++) {
      g_auto(AyPizzaHunt) hunt = ay_pizza_hunt(slices, largest, NULL);
      g_assert_cmpfloat((double)hunt.tried, ==, ay_pizza_hunt_size(slices, largest));
    }
  }
}

static void check_ladders(const char *query, const char *expected) {
  g_autoptr(AyPosition) position = position_of(query);
  g_autoptr(GArray) ladders = ay_pizza_ladders(position->state);
  g_autoptr(GString) found = g_string_new(NULL);
  for (guint i = 0; i < ladders->len; i++)
    g_string_append_printf(found, "%d+%d ", g_array_index(ladders, AyPizzaLadder, i).first + 1,
                           g_array_index(ladders, AyPizzaLadder, i).count);
  g_assert_cmpstr(g_strchomp(found->str), ==, expected);
}

static void test_ladders(void) {
  check_ladders("", "1+7");
  check_ladders("slices=" AY_PIZZA_TWENTY_ONE(1, 3), "1+5 6+7 13+9");
  check_ladders("slices=" AY_PIZZA_PADDED, "1+5 8+5 13+5");
  check_ladders("slices=3,1,1,3,1", "3+5");
  check_ladders("slices=3,1,1,3,1&shape=row", "3+3");
  check_ladders("slices=1,5,5,1,1", "");
  check_ladders("slices=1,3,1,3", "");
  check_ladders("slices=4", "");
}

static AyValue play_out(const char *query, const char *picker, GRand *random) {
  g_autoptr(AyPosition) position = position_of(query);
  AyValue value = {0};
  while (!ay_position_is_over(position, &value)) {
    g_autoptr(AyPosition) before = position;
    g_autofree char *remark = NULL;
    g_autofree char *move =
        ay_opponent_choose(before, before->ply % 2 ? "perfect" : picker, random, NULL, &remark, NULL);
    position = ay_test_play(before, move);
  }
  return position->ply % 2 ? ay_value_flip(value) : value;
}

static void test_opponents(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  for (int round = 0; round < 200; round++) {
    g_autoptr(AyPizzaCutting) cutting = random_cutting(random, 2 + 2 * (round % 8));
    g_autofree char *sizes = ay_pizza_sizes_format(cutting->sizes, cutting->count);
    g_autofree char *query = g_strconcat("slices=", sizes, round % 3 ? "" : "&shape=row", NULL);
    const gint64 odd = ay_pizza_alternate_sum(cutting->sizes, cutting->count);
    g_assert_cmpint(play_out(query, "parity", random).mine, >=, MAX(odd, cutting->total - odd));
  }
  g_assert_cmpint(play_out("shape=row&slices=" AY_PIZZA_BAIT, "greedy", random).result, ==, AY_RESULT_LOSS);
  g_assert_cmpint(play_out("shape=row&slices=" AY_PIZZA_BAIT, "parity", random).result, ==, AY_RESULT_WIN);
}

static void test_practice(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  for (int round = 0; round < 60; round++) {
    const AyGrade grade = round % 2 ? AY_GRADE_MEDIUM : AY_GRADE_HARD;
    g_autofree char *query = ay_registry_find("pizza", NULL)->game->practice(grade, random);
    g_autoptr(AyPosition) position = position_of(query);
    g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_NOTHING);
    g_autofree char *greedy = ay_opponent_choose(position, "greedy", random, NULL, NULL, NULL);
    g_assert_false(ay_analysis_find(analysis, greedy)->best);
  }
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/pizza/solvers", test_solvers);
  g_test_add_func("/pizza/stopping", test_stopping);
  g_test_add_func("/pizza/hunt-counts", test_hunt_counts);
  g_test_add_func("/pizza/ladders", test_ladders);
  g_test_add_func("/pizza/opponents", test_opponents);
  g_test_add_func("/pizza/practice", test_practice);
  return g_test_run();
}

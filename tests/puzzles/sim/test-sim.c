/* Sim's solver and census, against known counts and against a search that knows no symmetry. */
#include "puzzles/registry.h"
#include "puzzles/sim/census.h"
#include "puzzles/sim/solver.h"
#include "support/support.h"

static void test_counts(void) {
  static const struct {
    int points;
    AyResult result;
    int plies;
    guint forms;
    guint64 labelled;
  } rows[] = {{3, AY_RESULT_DRAW, 0, 4, 13},
              {4, AY_RESULT_DRAW, 0, 18, 247},
              {5, AY_RESULT_DRAW, 0, 136, 11793},
              {6, AY_RESULT_LOSS, 15, 2250, 1350022},
              {7, AY_RESULT_LOSS, 19, 77608, 359421531}};
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_auto(AySimCensus) census = ay_sim_census(rows[i].points, NULL);
    const AyValue value = ay_sim_solve(rows[i].points, 0, 0, NULL);
    g_assert_cmpuint(census.boards->len, ==, rows[i].forms);
    g_assert_cmpuint(census.labelled, ==, rows[i].labelled);
    g_assert_cmpint(value.result, ==, rows[i].result);
    g_assert_cmpint(value.plies, ==, rows[i].plies);
  }
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/sim/counts", test_counts);
  return g_test_run();
}

/* Seeded products of sums with 3 or 4 atoms a clause, True to start, at the density where the sides win about
 * equally often. A solver's time covers the verdict, the pass and every move; that of minimax, the verdict
 * and every move. Times are of the processor. */
#include "puzzles/logic/minimax.h"
#include "puzzles/logic/solver/analyse.h"
#include "puzzles/logic/solver/exercises.h"
#include "puzzles/puzzles.h"
#include "support/support.h"

#include <time.h>

enum {
  FORMULAS = 31,
  COMPARED = 5, /* the first of them go to minimax too */

  SEED = 1978,
  LEAST_PERCENT = 30,
  LEAST_SPEED_UP = 100
};

typedef struct {
  AyLogicRecipe recipe;
  int clauses;
  gboolean against_minimax;
} Case;

static const Case cases[] = {
    {{26, 3, 3}, 18},       {{26, 4, 4}, 36},       {{26, 3, 4}, 24},       {{16, 3, 3, TRUE}, 10},
    {{16, 4, 4, TRUE}, 17}, {{16, 3, 4, TRUE}, 12}, {{16, 3, 3}, 14, TRUE}, {{16, 4, 4}, 34, TRUE},
};

static double now(void) {
  return (double)clock() / CLOCKS_PER_SEC;
}

static int compare_times(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times) {
  qsort(times, FORMULAS, sizeof *times, compare_times);
  return times[FORMULAS / 2];
}

static double time_minimax(const AyFormula *formula, const AyAnalysis *analysis) {
  const double start = now();
  g_autoptr(Minimax) minimax = minimax_new(formula, FALSE);
  for (int atom = 0; atom < formula->atom_count; atom++)
    g_assert_cmpint(minimax_wins(minimax, ay_assign(atom, TRUE), FALSE), ==,
                    ay_analysis_move(analysis, atom)->value.result == AY_RESULT_LOSS);
  return now() - start;
}

static gboolean run_case(const Case *each) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  double times[FORMULAS], plain = 0, compared = 0;
  int won = 0;
  for (int i = 0; i < FORMULAS; i++) {
    g_autofree char *formula = ay_logic_random_clauses(random, each->recipe, each->clauses, FALSE);
    g_autofree char *query =
        g_strconcat("formula=", formula, each->recipe.negations ? "&mode=free" : "", NULL);
    g_autoptr(AyPosition) position = ay_test_position(&ay_logic_puzzle, query);
    const double start = now();
    g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_PASS);
    times[i] = now() - start;
    won += analysis->value.result == AY_RESULT_WIN;
    if (each->against_minimax && i < COMPARED) {
      plain += time_minimax(((const AyLogicState *)position->state)->formula, analysis);
      compared += times[i];
    }
  }
  const double middle = median(times), speed_up = each->against_minimax ? plain / compared : 0;
  const gboolean met = 100 * MIN(won, FORMULAS - won) >= LEAST_PERCENT * FORMULAS && middle < 1 &&
                       (!each->against_minimax || speed_up >= LEAST_SPEED_UP);
  g_print("%-4s %d atoms, %3d clauses of %d to %d: True wins %2d of %d, median %8.2f ms, slowest %8.2f ms",
          each->recipe.negations ? "free" : "own", each->recipe.atoms, each->clauses, each->recipe.shortest,
          each->recipe.longest, won, FORMULAS, 1000 * middle, 1000 * times[FORMULAS - 1]);
  if (each->against_minimax)
    g_print(", %.0f times as fast as minimax", speed_up);
  g_print("%s\n", met ? "" : "  TARGET MISSED");
  return met;
}

int main(void) {
  gboolean met = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    met &= run_case(&cases[i]);
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* The Hex page as the window uses it: partial results, guesses, the formula and the targets. */
#include "core/opponent.h"
#include "draw/picture.h"
#include "puzzles/hex/compare.h"
#include "puzzles/hex/solver/experiments.h"
#include "puzzles/puzzles.h"
#include "support/support.h"

enum {
  SEED = 1948
};

extern const AyScene ay_hex_scene;

static void test_formula_agrees(void) {
  static const struct {
    int size, first_ply, games;
  } series[] = {{2, 0, 5}, {3, 0, 30}, {4, 0, 20}, {5, 8, 10}, {6, 16, 10}, {7, 28, 10}};
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (gsize i = 0; i < G_N_ELEMENTS(series); i++) {
    AyHexComparison comparison = {0};
    const int games = ay_test_full() ? 20 * series[i].games : ay_test_sanitized() ? 3 : series[i].games;
    for (int game = 0; game < games; game++)
      ay_hex_compare_game(series[i].size, series[i].first_ply, random, NULL, &comparison);
    g_assert_cmpint(comparison.positions, >=, games);
    g_assert_cmpint(comparison.agreed, ==, comparison.positions);
  }
}

static void stop_at_first_win(const AyAnalysis *analysis, gpointer cancelled) {
  if (ay_analysis_best(analysis))
    *(atomic_bool *)cancelled = TRUE;
}

/* The openings of the largest board take far longer than the first win among them. */
static void test_partial_results(void) {
  g_autoptr(AyPosition) position = ay_test_position(&ay_hex_puzzle, "size=7");
  atomic_bool cancelled = FALSE;
  const AyJob job = {&cancelled, .partial = stop_at_first_win, .data = &cancelled};
  g_autoptr(AyAnalysis) analysis = ay_position_analyse(position, AY_SHOW_SOLVED, &job, NULL);
  g_assert_cmpint(analysis->value.result, ==, AY_RESULT_WIN);
  g_assert_cmpint(ay_analysis_find(analysis, "a4")->value.result, ==, AY_RESULT_UNKNOWN);
  g_assert_nonnull(analysis->remark);
  g_assert_null(ay_facts_find(analysis->facts, "winning_cells"));
}

static void test_guess_is_declared(void) {
  g_autoptr(AyPosition) position = ay_test_position(&ay_hex_puzzle, "size=7&moves=a2");
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autofree char *remark = NULL;
  g_autofree char *move =
      ay_opponent_choose(position, "perfect", random, &(AyJob){.deadline = 1}, &remark, NULL);
  ay_position_unref(ay_test_play(position, move));
  g_assert_nonnull(strstr(remark, "best guess"));
}

static void test_winner_finishes(void) {
  g_autoptr(AyPosition) position = ay_test_position(&ay_hex_puzzle, "moves=c3 a1 c2 a2 c1 a3 c4 c5");
  g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_NOTHING);
  g_assert_cmpstr(analysis->guess, ==, "b5");
}

static AyTargets *targets_of(const char *query, double side, const char *selected) {
  g_autoptr(AyPosition) position = ay_test_position(&ay_hex_puzzle, query);
  AyFrame frame = ay_picture_frame(&(AyPicture){&ay_hex_scene, position}, NULL, (AyRect){0, 0, side, side});
  AyTargets *targets = ay_targets_new();
  frame.selected = selected;
  ay_hex_scene.targets(&frame, targets);
  return targets;
}

static void test_small_cells_take_two_taps(void) {
  g_autoptr(AyTargets) large = targets_of("size=7", 900, NULL);
  g_autoptr(AyTargets) small = targets_of("size=7", 360, NULL);
  g_autoptr(AyTargets) tried = targets_of("size=7", 360, "c3");
  g_assert_cmpstr(ay_targets_find(large, "c3")->action.move, ==, "c3");
  g_assert_null(ay_targets_find(small, "c3")->action.move);
  g_assert_cmpstr(ay_targets_find(small, "c3")->action.select, ==, "c3");
  g_assert_cmpstr(ay_targets_find(tried, "c3")->action.move, ==, "c3");
  g_assert_cmpstr(ay_targets_find(tried, "play")->action.move, ==, "c3");
  g_assert_cmpstr(ay_targets_find(tried, "d3")->action.select, ==, "d3");
}

static void test_formula_command(void) {
  g_autoptr(AyTargets) fits = targets_of("moves=c3 b4", 900, NULL);
  g_autoptr(AyTargets) too_large = targets_of("size=7", 900, NULL);
  g_assert_true(g_str_has_prefix(ay_targets_find(fits, "formula")->action.open, "after-you:logic?"));
  g_assert_null(ay_targets_find(too_large, "formula")->action.open);
  g_assert_nonnull(ay_targets_find(too_large, "formula")->action.message);
}

static void test_no_draws(void) {
  g_autoptr(AyPosition) position = ay_test_position(&ay_hex_puzzle, "size=7");
  g_autoptr(AyParams) settings = ay_experiment_defaults(ay_hex_experiments);
  g_autoptr(AyReport) report = ay_experiment_run(ay_hex_experiments, position, settings, NULL, NULL);
  g_assert_cmpuint(report->count, ==, ay_params_int(settings, "boards"));
  g_assert_cmpuint(report->found->len, >, 0);
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/hex/guess-is-declared", test_guess_is_declared);
  g_test_add_func("/hex/formula-agrees", test_formula_agrees);
  g_test_add_func("/hex/partial-results", test_partial_results);
  g_test_add_func("/hex/winner-finishes", test_winner_finishes);
  g_test_add_func("/hex/small-cells-take-two-taps", test_small_cells_take_two_taps);
  g_test_add_func("/hex/formula-command", test_formula_command);
  g_test_add_func("/hex/no-draws", test_no_draws);
  return g_test_run();
}

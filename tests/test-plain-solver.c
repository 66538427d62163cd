/* A new game that has rules and no solver is solved by the plain one. */
#include "support/support.h"

/* Take one or two counters; whoever takes the last one wins. */
static gpointer start(const AyParams *params, GError **error) {
  const int counters = ay_params_int(params, "counters");
  return g_memdup2(&counters, sizeof counters);
}

static int counters_of(const AyPosition *position) {
  return *(const int *)position->state;
}

static gboolean outcome(const AyPosition *position, AyValue *value) {
  *value = ay_value_distance(AY_RESULT_LOSS, 0);
  return counters_of(position) == 0;
}

static gpointer apply(const AyPosition *position, const char *move, char **canonical, GError **error) {
  const int left = counters_of(position) - g_ascii_digit_value(*move);
  *canonical = g_strdup(move);
  return g_memdup2(&left, sizeof left);
}

static void list_moves(const AyPosition *position, GPtrArray *moves) {
  for (int taken = 1; taken <= MIN(2, counters_of(position)); taken++)
    g_ptr_array_add(moves, g_strdup_printf("%d", taken));
}

static char *identify(const AyPosition *position) {
  return g_strdup_printf("%d", counters_of(position));
}

static const AyParamSpec params[] = {{"counters", "Counters", AY_PARAM_INT, "1", 1, 100}, {NULL}};
static const AyGame game = {
    .outcome = outcome, .apply = apply, .list_moves = list_moves, .identify = identify};
static const AyPuzzle puzzle = {
    .id = "counters", .params = params, .start = start, .free_state = g_free, .game = &game};

/* Without `identify`, 90 counters would be more orders of moves than the solver has room for. */
static void test_multiples_of_three_lose(void) {
  for (int counters = 1; counters <= 90; counters++) {
    g_autofree char *query = g_strdup_printf("counters=%d", counters);
    g_autoptr(AyPosition) position = ay_test_position(&puzzle, query);
    g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_ANSWERS);
    const int surplus = counters % 3;
    g_assert_cmpint(analysis->value.result, ==, surplus ? AY_RESULT_WIN : AY_RESULT_LOSS);
    g_assert_cmpint(analysis->value.plies, ==, 2 * (counters / 3) + (surplus > 0));
    if (surplus)
      g_assert_cmpint(g_ascii_digit_value(*ay_analysis_best(analysis)), ==, surplus);
  }
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/a-new-game", test_multiples_of_three_lose);
  return g_test_run();
}

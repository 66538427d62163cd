#include "puzzles/nim/solver/heaps.h"

#include "puzzles/nim/solver/grundy.h"
#include "puzzles/nim/solver/values.h"

enum {
  BUILT_SIZES = 5,       /* whose Grundy numbers are found one by one */
  MAX_SEARCHED = 1 << 24 /* the product of the heaps' sizes, each plus 1 */
};

/* Where the last move loses there is no theory but Bouton's, so the other rules are searched. */
typedef struct {
  const AyNimState *start;
  const AyJob *job;
  AyNimGrundy grundy;
  gsize strides[AY_NIM_MAX_HEAPS];
  guint8 *results; /* an AyResult for each list of sizes in rising order; NULL if there are too many */
  AyValue alone[AY_NIM_MAX_HEAP + 1]; /* with distances, for a single heap */
} Solver;

static int count_large(const AyNimState *state) {
  int large = 0;
  for (int i = 0; i < state->heap_count; i++)
    large += state->heaps[i] > 1;
  return large;
}

gboolean ay_nim_sum_decides(const AyNimState *state) {
  return state->rules.last_wins || (state->rules.rule == AY_NIM_ANY && count_large(state) > 0);
}

static void sort_heaps(AyNimState *state) {
  for (int i = 1; i < state->heap_count; i++)
    for (int j = i; j > 0 && state->heaps[j - 1] > state->heaps[j]; j--) {
      const int larger = state->heaps[j - 1];
      state->heaps[j - 1] = state->heaps[j];
      state->heaps[j] = larger;
    }
}

static AyResult search(const Solver *self, AyNimState state) {
  gsize index = 0;
  sort_heaps(&state);
  for (int i = 0; i < state.heap_count; i++)
    index += state.heaps[i] * self->strides[i];
  if (self->results[index] != AY_RESULT_UNKNOWN || ay_job_stopped(self->job))
    return self->results[index];
  AyResult result = ay_nim_next_take(&state, &(AyNimTake){0}) ? AY_RESULT_LOSS : AY_RESULT_WIN;
  for (AyNimTake take = {0}; result == AY_RESULT_LOSS && ay_nim_next_take(&state, &take);) {
    state.heaps[take.heap] -= take.amount;
    const AyResult reply = search(self, state);
    state.heaps[take.heap] += take.amount;
    result = ay_value_flip((AyValue){reply}).result;
  }
  return self->results[index] = result;
}

static void prepare_search(Solver *self) {
  AyNimState sorted = *self->start;
  gsize count = 1;
  sort_heaps(&sorted);
  for (int i = 0; i < sorted.heap_count && count <= MAX_SEARCHED; i++) {
    self->strides[i] = count;
    count *= sorted.heaps[i] + 1;
  }
  self->results = count <= MAX_SEARCHED ? g_malloc0(count) : NULL;
}

static void solve_alone(Solver *self) {
  const AyNimRules *rules = &self->start->rules;
  for (int size = 0; size <= self->start->heaps[0]; size++) {
    AyValue best = {0};
    for (int amount = 0; (amount = ay_nim_next_amount(rules, size, amount));)
      if (ay_value_compare(ay_value_before_move(self->alone[size - amount]), best) > 0)
        best = ay_value_before_move(self->alone[size - amount]);
    self->alone[size] = best.result != AY_RESULT_UNKNOWN
                            ? best
                            : ay_value_distance(rules->last_wins ? AY_RESULT_LOSS : AY_RESULT_WIN, 0);
  }
}

static AyValue value_of(const Solver *self, const AyNimState *state) {
  if (state->heap_count == 1)
    return self->alone[state->heaps[0]];
  /* Bouton: where the last move loses, play as if it won until only single counters are left. */
  if (state->rules.last_wins || state->rules.rule == AY_NIM_ANY)
    return (AyValue){(ay_nim_grundy_sum(&self->grundy, state) != 0) == ay_nim_sum_decides(state)
                         ? AY_RESULT_WIN
                         : AY_RESULT_LOSS};
  return (AyValue){self->results ? search(self, *state) : AY_RESULT_UNKNOWN};
}

static void build_numbers(const Solver *self, const AyParams *params, AyAnalysis *analysis) {
  const AyNimRules *rules = &self->start->rules;
  for (int size = 1; size <= BUILT_SIZES; size++) {
    int sizes[BUILT_SIZES], numbers[BUILT_SIZES], count = 0;
    for (int amount = 0; (amount = ay_nim_next_amount(rules, size, amount)); count++) {
      sizes[count] = size - amount;
      numbers[count] = self->grundy.of[size - amount];
    }
    if (count == 0)
      continue;
    g_autofree char *reached = ay_nim_list_numbers(sizes, count, ", "),
                    *had = ay_nim_list_numbers(numbers, count, ", ");
    ay_analysis_explain(analysis,
                        /* Translators: the two %s are lists of numbers. */
                        g_strdup_printf(_("A heap of %1$d can become: %2$s. Their Grundy numbers are: %3$s. "
                                          "The least one missing is %4$d."),
                                        size, reached, had, self->grundy.of[size]),
                        "after-you:nim?heaps=%d&rule=%s&limit=%d&takes=%s&last=wins @ grundy = %d", size,
                        ay_params_text(params, "rule"), rules->fixed_limit, ay_params_text(params, "takes"),
                        self->grundy.of[size]);
    ay_analysis_illustrate_aside(analysis, AY_NIM_PICTURE_GRUNDY, size);
  }
}

static void explain_sum(const Solver *self, const AyParams *params, const char *winner,
                        AyAnalysis *analysis) {
  const AyNimRules *rules = &self->start->rules;
  const int sum = ay_nim_grundy_sum(&self->grundy, self->start);
  int from = 0;
  const int period = ay_nim_grundy_period(&self->grundy, rules, &from);
  ay_facts_add(analysis->facts, (AyFact){"grundy", g_variant_new_int32(sum), .needs = AY_SHOW_WHY});
  if (rules->rule != AY_NIM_ANY)
    ay_analysis_explain(
        analysis,
        g_strdup(
            _("Give each heap a Grundy number: the least of 0, 1, 2, … that no heap one move away has.")),
        "%s", "");
  if (rules->rule != AY_NIM_ANY)
    build_numbers(self, params, analysis);
  if (period) {
    ay_facts_add(analysis->facts, (AyFact){"period", g_variant_new_int32(period), .needs = AY_SHOW_WHY});
    ay_analysis_explain(
        analysis,
        g_strdup_printf(_("From a heap of %1$d on, these numbers repeat with period %2$d."), from, period),
        "period = %d", period);
  }
  ay_analysis_explain(analysis,
                      g_strdup(sum ? _("Split each heap’s number into powers of two. Some do not pair off, "
                                       "and then there is a move that wins.")
                                   : _("Split each heap’s number into powers of two. They all pair off, so "
                                       "every move breaks a pair, and the other player can mend it.")),
                      "grundy %s 0; winner = %s", sum ? "!=" : "=",
                      ay_winner_id(self->start->to_move, sum ? AY_RESULT_WIN : AY_RESULT_LOSS));
  if (!rules->last_wins)
    ay_analysis_explain(analysis,
                        g_strdup(_("As the last move loses, there is one exception: when only single "
                                   "counters will be left, leave an odd number of them.")),
                        "winner = %s", winner);
}

static void explain(const Solver *self, const AyPosition *position, AyAnalysis *analysis) {
  const AySide mover = self->start->to_move;
  const AyResult result = analysis->value.result;
  const char *winner = ay_winner_id(mover, result);
  if (ay_nim_sum_decides(self->start))
    explain_sum(self, position->params, winner, analysis);
  else if (self->start->rules.rule == AY_NIM_ANY)
    ay_analysis_explain(analysis,
                        g_strdup(_("Only single counters are left, so they go one by one: an odd number "
                                   "loses for the player to move.")),
                        "winner = %s", winner);
  else if (result != AY_RESULT_UNKNOWN)
    ay_analysis_explain(
        analysis,
        g_strdup_printf(
            _("A search through every reply shows that %s wins."),
            ay_position_side(position, result == AY_RESULT_WIN ? mover : ay_side_other(mover)).name),
        "winner = %s", winner);
}

void ay_nim_analyse_heaps(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis) {
  const AyNimState *state = position->state;
  g_autofree Solver *solver = g_new0(Solver, 1);
  solver->start = state;
  solver->job = job;
  ay_nim_grundy_init(&solver->grundy, &state->rules);
  const gboolean searched =
      state->heap_count > 1 && !state->rules.last_wins && state->rules.rule != AY_NIM_ANY;
  if (state->heap_count == 1)
    solve_alone(solver);
  if (searched)
    prepare_search(solver);
  for (AyNimTake take = {0}; ay_nim_next_take(state, &take);) {
    g_autofree char *move = ay_nim_take_text(state, take);
    AyNimState next = *state;
    next.heaps[take.heap] -= take.amount;
    ay_analysis_add_move(analysis, move, ay_value_before_move(value_of(solver, &next)));
  }
  ay_analysis_conclude(analysis);
  if (searched && !solver->results)
    analysis->remark = g_strdup(_(
        "Where the last move loses, only a search solves this rule, and these heaps are too large for it."));
  /* Both sides have the same moves, so a pass hands the position over with its value. */
  analysis->can_pass = (wanted & AY_SHOW_PASS) != 0;
  analysis->if_pass = ay_value_flip(analysis->value);
  if (wanted & AY_SHOW_WHY)
    explain(solver, position, analysis);
  g_free(solver->results);
}

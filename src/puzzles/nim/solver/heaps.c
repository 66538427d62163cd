#include "puzzles/nim/solver/heaps.h"

enum {

  MAX_SEARCHED = 1 << 24 /* the product of the heaps' sizes, each plus 1 */
};

/* Where no theory applies, the heaps are searched. */
struct AyNimSolver {
  AyNimState start;
  const AyJob *job;
  AyNimGrundy grundy;
  gboolean is_searched;
  gsize strides[AY_NIM_MAX_HEAPS];
  guint8 *results; /* an AyResult for each list of sizes in rising order; NULL if there are too many */
  AyValue alone[AY_NIM_MAX_HEAP + 1]; /* with distances, for a single heap */
};

/* Bouton's rule for the last move losing carries over from plain Nim if every size with the Grundy number 0
 * that has a move has one to the number 1 (Ferguson, 1974). Only the tens digit breaks that, from 100 on. */
static gboolean is_tame(const AyNimGrundy *grundy, const AyNimState *state) {
  int largest = 0;
  for (int heap = 0; heap < state->heap_count; heap++)
    largest = MAX(largest, state->heaps[heap]);
  for (int size = 1; size <= largest; size++) {
    gboolean is_fine = grundy->of[size] != 0 || !ay_nim_next_amount(&state->rules, size, 0);
    for (int amount = 0; !is_fine && (amount = ay_nim_next_amount(&state->rules, size, amount));)
      is_fine = grundy->of[size - amount] == 1;
    if (!is_fine)
      return FALSE;
  }
  return TRUE;
}

static gboolean wants_sum_zero(const AyNimGrundy *grundy, const AyNimState *state) {
  gboolean has_large = FALSE;
  for (int heap = 0; heap < state->heap_count; heap++)
    has_large |= grundy->of[state->heaps[heap]] > 1;
  return state->rules.last_wins || has_large;
}

AyNimTheory ay_nim_theory(const AyNimState *state) {
  g_autofree AyNimGrundy *grundy = g_new(AyNimGrundy, 1);
  ay_nim_grundy_init(grundy, &state->rules);
  if (!state->rules.last_wins && !is_tame(grundy, state))
    return AY_NIM_THEORY_NONE;
  return wants_sum_zero(grundy, state) ? AY_NIM_THEORY_PAIRS : AY_NIM_THEORY_ODD_ONES;
}

void ay_nim_sort_heaps(AyNimState *state) {
  for (int i = 1; i < state->heap_count; i++)
    for (int j = i; j > 0 && state->heaps[j - 1] > state->heaps[j]; j--) {
      const int larger = state->heaps[j - 1];
      state->heaps[j - 1] = state->heaps[j];
      state->heaps[j] = larger;
    }
}

static AyResult search(const AyNimSolver *self, AyNimState state) {
  gsize index = 0;
  ay_nim_sort_heaps(&state);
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

static void prepare_search(AyNimSolver *self) {
  AyNimState sorted = self->start;
  gsize count = 1;
  ay_nim_sort_heaps(&sorted);
  for (int i = 0; i < sorted.heap_count && count <= MAX_SEARCHED; i++) {
    self->strides[i] = count;
    count *= sorted.heaps[i] + 1;
  }
  self->results = count <= MAX_SEARCHED ? g_malloc0(count) : NULL;
}

static void solve_alone(const AyNimRules *rules, int largest, AyValue *values) {
  for (int size = 0; size <= largest; size++) {
    AyValue best = {0};
    for (int amount = 0; (amount = ay_nim_next_amount(rules, size, amount));)
      if (ay_value_compare(ay_value_before_move(values[size - amount]), best) > 0)
        best = ay_value_before_move(values[size - amount]);
    values[size] = best.result != AY_RESULT_UNKNOWN
                       ? best
                       : ay_value_distance(rules->last_wins ? AY_RESULT_LOSS : AY_RESULT_WIN, 0);
  }
}

gboolean *ay_nim_losing_sizes(const AyNimRules *rules, int largest) {
  g_autofree AyValue *values = g_new(AyValue, largest + 1);
  gboolean *losing = g_new(gboolean, largest + 1);
  solve_alone(rules, largest, values);
  for (int size = 0; size <= largest; size++)
    losing[size] = values[size].result == AY_RESULT_LOSS;
  return losing;
}

int ay_nim_lone_heap(const AyNimState *state) {
  int lone = -1;
  for (int heap = 0; heap < state->heap_count; heap++) {
    if (!ay_nim_next_amount(&state->rules, state->heaps[heap], 0))
      continue;
    if (lone >= 0)
      return -1;
    lone = heap;
  }
  return lone;
}

AyNimSolver *ay_nim_solver_new(const AyNimState *start, const AyJob *job) {
  AyNimSolver *self = g_new0(AyNimSolver, 1);
  self->start = *start;
  self->job = job;
  ay_nim_grundy_init(&self->grundy, &start->rules);
  if (start->heap_count == 1)
    solve_alone(&start->rules, start->heaps[0], self->alone);
  self->is_searched = start->heap_count > 1 && !start->rules.last_wins && !is_tame(&self->grundy, start);
  if (self->is_searched)
    prepare_search(self);
  return self;
}

gboolean ay_nim_solver_covers(const AyNimSolver *self, const AyNimState *state) {
  for (int heap = 0; heap < state->heap_count; heap++)
    if (state->heaps[heap] > self->start.heaps[heap])
      return FALSE;
  return TRUE;
}

void ay_nim_solver_free(AyNimSolver *self) {
  g_free(self->results);
  g_free(self);
}

AyValue ay_nim_solver_value(const AyNimSolver *self, const AyNimState *state) {
  if (state->heap_count == 1)
    return self->alone[state->heaps[0]];
  if (!self->is_searched)
    return (AyValue){(ay_nim_grundy_sum(&self->grundy, state) != 0) == wants_sum_zero(&self->grundy, state)
                         ? AY_RESULT_WIN
                         : AY_RESULT_LOSS};
  return (AyValue){self->results ? search(self, *state) : AY_RESULT_UNKNOWN};
}

void ay_nim_analyse_heaps(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis) {
  const AyNimState *state = position->state;
  g_autoptr(AyNimSolver) solver = ay_nim_solver_new(state, job);
  for (AyNimTake take = {0}; ay_nim_next_take(state, &take);) {
    g_autofree char *move = ay_nim_take_text(state, take);
    AyNimState next = *state;
    next.heaps[take.heap] -= take.amount;
    ay_analysis_add_move(analysis, move, ay_value_before_move(ay_nim_solver_value(solver, &next)));
  }
  ay_analysis_conclude(analysis);
  if (solver->is_searched && !solver->results)
    analysis->remark = g_strdup(_(
        "Where the last move loses, only a search solves this rule, and these heaps are too large for it."));
  /* Both sides have the same moves, so a pass hands the position over with its value. */
  analysis->can_pass = (wanted & AY_SHOW_PASS) != 0;
  analysis->if_pass = ay_value_flip(analysis->value);
  if (!(wanted & AY_SHOW_WHY) || ay_nim_theory(state) != AY_NIM_THEORY_PAIRS)
    return;
  int from = 0;
  const int period = ay_nim_grundy_period(&solver->grundy, &state->rules, &from);
  ay_facts_add(analysis->facts,
               (AyFact){"grundy", g_variant_new_int32(ay_nim_grundy_sum(&solver->grundy, state)),
                        .needs = AY_SHOW_WHY});
  if (period)
    ay_facts_add(analysis->facts, (AyFact){"period", g_variant_new_int32(period), .needs = AY_SHOW_WHY});
}

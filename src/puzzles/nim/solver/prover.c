#include "puzzles/nim/solver/prover.h"

#include "puzzles/nim/solver/heaps.h"
#include "puzzles/nim/solver/reason.h"
#include "puzzles/nim/solver/values.h"

enum {
  MOST_CASES = 200, /* that are listed where one idea answers them all */
  MOST_ARGUED_POSITIONS =
      8000 /* the product of the heaps' sizes, each plus 1, up to which cases make a proof */
};

static const AyNimSolver *solver_of(const AyNimState *state, AyProofWork *work) {
  if (work->memo && !ay_nim_solver_covers(work->memo, state))
    ay_proof_work_clear(work);
  if (!work->memo) {
    work->memo = ay_nim_solver_new(state, work->job);
    work->free_memo = (GDestroyNotify)ay_nim_solver_free;
  }
  return work->memo;
}

static gboolean takes_one_at_a_time(const AyNimState *state) {
  for (int heap = 0; heap < state->heap_count; heap++)
    for (int size = 1; size <= state->heaps[heap]; size++)
      if (ay_nim_next_amount(&state->rules, size, 0) != 1 || ay_nim_next_amount(&state->rules, size, 1))
        return FALSE;
  return TRUE;
}

static AyIdea find_idea(const AyNimState *state) {
  if (!state->heap_count || ay_nim_lone_heap(state) >= 0)
    return AY_IDEA_RUNGS;
  if (takes_one_at_a_time(state))
    return AY_IDEA_PARITY;
  if (ay_nim_theory(state) != AY_NIM_THEORY_NONE)
    return AY_IDEA_BALANCE;
  double positions = 1;
  for (int heap = 0; heap < state->heap_count; heap++)
    positions *= state->heaps[heap] + 1;
  return positions <= MOST_ARGUED_POSITIONS ? AY_IDEA_CASES : AY_IDEA_SEARCH;
}

/* The winning move that takes the most, since it leaves the least to prove. A balance is restored as it is
 * told: by lowering a Grundy number, though raising one may win too, and in the last heap that will do, where
 * the picture has the unpaired power. */
static char *choose_take(const AyNimState *state, const AyNimSolver *solver, AyIdea idea) {
  g_autofree AyNimGrundy *grundy =
      idea == AY_IDEA_BALANCE && state->rules.rule != AY_NIM_ANY ? g_new(AyNimGrundy, 1) : NULL;
  AyNimTake best = {0};
  if (grundy)
    ay_nim_grundy_init(grundy, &state->rules);
  for (AyNimTake take = {0}; ay_nim_next_take(state, &take);) {
    AyNimState next = *state;
    next.heaps[take.heap] -= take.amount;
    const gboolean raises = grundy && (state->rules.last_wins || ay_nim_grundy_sum(grundy, state) != 0) &&
                            grundy->of[next.heaps[take.heap]] > grundy->of[state->heaps[take.heap]];
    const gboolean is_plainer =
        take.amount > best.amount || (idea == AY_IDEA_BALANCE && take.heap > best.heap);
    if (is_plainer && !raises && ay_nim_solver_value(solver, &next).result == AY_RESULT_LOSS)
      best = take;
  }
  return best.amount ? ay_nim_take_text(state, best) : NULL;
}

static void settle(const AyPosition *position, const AyStand *before, AyProofWork *work,
                   AyAnalysis *analysis) {
  const AyNimState *state = position->state;
  AyStand *stand = &analysis->stand;
  const AyNimSolver *solver = state->heap_count ? solver_of(state, work) : NULL;
  stand->idea = find_idea(state);
  if (!ay_is_provers_turn(position, analysis))
    return;
  stand->move = solver ? choose_take(state, solver, stand->idea)
                       : ay_nim_move_to(state, ay_nim_rung_below(&state->rules, state->number).number);
  if (!stand->move)
    stand->idea = AY_IDEA_NONE;
  else if (stand->idea == AY_IDEA_SEARCH)
    stand->idea = AY_IDEA_CASES;
}

static char *form(const AyPosition *position) {
  AyNimState state = *(const AyNimState *)position->state;
  ay_nim_sort_heaps(&state);
  g_autofree char *heaps = ay_nim_list_numbers(state.heaps, state.heap_count, " ");
  return g_strdup_printf("%d %d %s", state.to_move, state.number, heaps);
}

static int first_of_size(const AyNimState *state, int size) {
  int heap = 0;
  while (state->heaps[heap] != size)
    heap++;
  return heap;
}

/* An idea answers all the moves in one heap alike. Without one, only equal heaps are. */
static void list_cases(const AyPosition *position, AyProofWork *work, AyAnalysis *analysis) {
  const AyNimState *state = position->state;
  AyStand *stand = &analysis->stand;
  const AyNimReach reach = ay_nim_reach(state);
  for (int number = reach.highest;
       !state->heap_count && number >= MAX(reach.lowest, reach.highest - MOST_CASES); number--) {
    g_autofree char *move = ay_nim_move_to(state, number);
    ay_stand_add_case(stand, move, 0);
  }
  for (AyNimTake take = {0}; stand->idea != AY_IDEA_SEARCH && ay_nim_next_take(state, &take);) {
    g_autofree char *move = ay_nim_take_text(state, take);
    const int heap = first_of_size(state, state->heaps[take.heap]);
    ay_stand_add_case(stand, move,
                      stand->idea == AY_IDEA_CASES ? take.amount * AY_NIM_MAX_HEAPS + heap : heap);
  }
}

static char *label_move(const AyPosition *position, const char *move) {
  const AyNimState *state = position->state;
  AyNimTake take;
  if (state->choosing)
    return g_strdup(move);
  if (state->heap_count < 2 || !ay_nim_take_parse(state, move, &take, NULL))
    return g_strconcat("−", strchr(move, ':') ? strchr(move, ':') + 1 : move, NULL);
  return g_strdup_printf("%d→%d", state->heaps[take.heap], state->heaps[take.heap] - take.amount);
}

const AyProver ay_nim_prover = {
    .settle = settle, .tell = ay_nim_tell, .list_cases = list_cases, .form = form, .label_move = label_move};

#include "puzzles/logic/solver/prover.h"

#include "core/plan-words.h"
#include "puzzles/logic/solver/planner.h"
#include "puzzles/logic/solver/reason.h"

static char *place_name(const AyPosition *position, int place) {
  return g_strdup(((const AyLogicState *)position->state)->formula->names[place]);
}

static char *move_text(const AyPosition *position, const AyPlanNode *way) {
  return ay_logic_move_text(position->state, way->place, way->value);
}

static int place_of(const AyPosition *position, const char *move) {
  g_autofree char *name = g_strndup(move, strcspn(move, "="));
  return ay_formula_find(((const AyLogicState *)position->state)->formula, name);
}

static char *tell_purpose(const char *prover) {
  return g_strdup_printf(_("%s wins by following one plan in each marked patch of atoms."), prover);
}

static const AyPlanGame plans = {move_text, place_name, place_of, tell_purpose, .tells_rules = TRUE};

static AyLogicSolver *solver_of(AyProofWork *work) {
  if (!work->memo) {
    work->memo = ay_logic_solver_new(work->job, AY_LOGIC_MAX_TABLE_BYTES);
    work->free_memo = (GDestroyNotify)ay_logic_solver_free;
  }
  return work->memo;
}

static gboolean is_small(const AyLogicState *state) {
  return ay_atoms_count(ay_tree_atoms(state->rest)) <= AY_LOGIC_PROVED_ATOMS;
}

/* How hard it is to argue about what a move leaves. Atoms with both signs keep plans away, so they count
 * most. */
static int weigh(const AyLogicState *state, AyLogicMove move) {
  g_autofree AyFormulaNode *next = ay_tree_folded(state->rest, ay_assign(move.atom, move.value));
  return ay_atoms_count(ay_logic_two_sided(next)) * AY_LOGIC_MAX_OCCURRENCES + ay_tree_occurrences(next);
}

static char *choose_move(AyLogicSolver *solver, const AyLogicState *state) {
  AyLogicMove moves[AY_LOGIC_MAX_MOVES];
  AyLogicProof proof;
  if (!is_small(state) && ay_logic_solve(solver, state->rest, ay_logic_unset(state), state->mover, &proof) &&
      proof.wins && proof.atom >= 0)
    return ay_logic_move_text(state, proof.atom, proof.value);
  const int count = ay_logic_moves(state, state->mover, moves);
  const AyLogicMove *best = NULL;
  int least = G_MAXINT;
  for (const AyLogicMove *move = moves; move < moves + count; move++) {
    const int weight = weigh(state, *move);
    if (weight < least && ay_logic_solve_after(solver, state, state->mover, *move, &proof) && !proof.wins) {
      best = move;
      least = weight;
    }
  }
  return best ? ay_logic_move_text(state, best->atom, best->value) : NULL;
}

static void settle(const AyPosition *position, const AyStand *before, AyProofWork *work,
                   AyAnalysis *analysis) {
  const AyLogicState *state = position->state;
  AyStand *stand = &analysis->stand;
  if (ay_plan_follow(&plans, position, before, stand))
    return;
  const gboolean is_provers_turn = ay_is_provers_turn(position, analysis);
  g_autofree AyPlanNode *plan =
      ay_logic_find_plan(solver_of(work), state, state->mover == is_provers_turn, work->job);
  if (plan) {
    ay_plan_adopt(&plans, position, plan, stand);
  } else if (is_provers_turn) {
    stand->move = choose_move(solver_of(work), state);
    stand->idea = stand->move ? AY_IDEA_CASES : AY_IDEA_NONE;
  } else {
    stand->idea = is_small(state) ? AY_IDEA_CASES : AY_IDEA_SEARCH;
  }
}

/* Atoms that no longer matter are only counted. */
static char *form_of(const AyLogicState *state) {
  g_autofree char *rest = ay_formula_write(state->formula, state->rest);
  return g_strdup_printf("%s %d %d", rest, state->mover, ay_atoms_count(ay_logic_unset(state)));
}

static char *form(const AyPosition *position) {
  return form_of(position->state);
}

static gboolean can_win_at_once(const AyLogicState *state) {
  AyLogicMove moves[AY_LOGIC_MAX_MOVES];
  const int count = ay_logic_is_over(state) ? 0 : ay_logic_moves(state, state->mover, moves);
  for (int i = 0; i < count; i++) {
    g_autofree AyFormulaNode *next = ay_tree_folded(state->rest, ay_assign(moves[i].atom, moves[i].value));
    if (next->kind == (state->mover ? AY_NODE_TRUE : AY_NODE_FALSE))
      return TRUE;
  }
  return FALSE;
}

static void list_cases(const AyPosition *position, AyProofWork *work, AyAnalysis *analysis) {
  const AyLogicState *state = position->state;
  if (analysis->stand.idea == AY_IDEA_PLAN)
    ay_plan_list_cases(&plans, position, &analysis->stand);
  if (analysis->stand.idea != AY_IDEA_CASES)
    return;
  AyLogicMove moves[AY_LOGIC_MAX_MOVES];
  const int count = ay_logic_moves(state, state->mover, moves);
  g_autoptr(GPtrArray) forms = g_ptr_array_new_with_free_func(g_free);
  for (int i = 0; i < count; i++) {
    g_autoptr(AyLogicState) next = ay_logic_state_play(state, moves[i].atom, moves[i].value);
    g_autofree char *move = ay_logic_move_text(state, moves[i].atom, moves[i].value);
    guint alike = 0;
    g_ptr_array_add(forms, form_of(next));
    g_ptr_array_find_with_equal_func(forms, forms->pdata[i], g_str_equal, &alike);
    /* A move that loses on the spot tests nothing. */
    const int weight = ay_logic_is_over(next) ? -1 : can_win_at_once(next) ? 0 : weigh(state, moves[i]);
    ay_stand_add_case(&analysis->stand, move, (int)alike - AY_LOGIC_MAX_MOVES * weight);
  }
}

static void tell(const AyPosition *position, AyTelling telling, AyAnalysis *analysis) {
  const AyStand *stand = &analysis->stand;
  g_autoptr(AyPosition) after = stand->move ? ay_position_play(position, stand->move, NULL) : NULL;
  if (stand->idea == AY_IDEA_PLAN) {
    ay_plan_tell(&plans, position, analysis);
    return;
  }
  if (telling == AY_TELL_FIRST && !stand->move && analysis->if_pass.result == AY_RESULT_WIN)
    ay_analysis_say(analysis, g_strdup_printf(_("%s would love to pass, but must move: that is zugzwang."),
                                              ay_doubter_name(position, analysis)));
  if (after && ay_position_is_over(after, NULL))
    /* Translators: a player's name and a move. */
    ay_prover_point(analysis, g_strdup_printf(_("%s wins at once with %s."),
                                              ay_prover_name(position, analysis), stand->move));
  else
    ay_prover_tell_plainly(position, TRUE, analysis);
}

static char *tell_answer(const AyPosition *position, const AyStand *before, const AyAnalysis *analysis) {
  return ay_plan_tell_answer(&plans, position, before, analysis);
}

static void add_members(const AyPosition *position, const AyAnalysis *analysis, AyFacts *members) {
  ay_plan_add_members(&plans, position, &analysis->stand, members);
}

const AyProver ay_logic_prover = {.settle = settle,
                                  .tell = tell,
                                  .list_cases = list_cases,
                                  .tell_answer = tell_answer,
                                  .add_postscript = ay_logic_add_postscript,
                                  .form = form,
                                  .add_members = add_members};

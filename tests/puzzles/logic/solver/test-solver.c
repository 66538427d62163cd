/* The solver and its explanations, against plain minimax. */
#include "puzzles/logic/minimax.h"
#include "puzzles/logic/random-tree.h"
#include "puzzles/logic/solver/analyse.h"
#include "puzzles/logic/solver/exercises.h"
#include "puzzles/logic/solver/reason.h"
#include "puzzles/logic/solver/survey.h"
#include "puzzles/puzzles.h"
#include "support/support.h"

#include <malloc.h>

static AyPosition *position_of(const char *formula, gboolean free_choice, gboolean starter) {
  g_autofree char *query = g_strdup_printf("formula=%s&mode=%s&first=%s", formula,
                                           free_choice ? "free" : "own", starter ? "true" : "false");
  return ay_test_position(&ay_logic_puzzle, query);
}

static char *random_formula(GRand *random, int atoms, gboolean negations) {
  const AyLogicRecipe recipe = {atoms, 2, 4, negations};
  if (g_rand_boolean(random))
    return random_tree(random, recipe, g_rand_int_range(random, 2, 3 * atoms));
  return ay_logic_random_clauses(random, recipe, g_rand_int_range(random, 2, 2 * atoms),
                                 g_rand_boolean(random));
}

static AyResult result_of(gboolean wins) {
  return wins ? AY_RESULT_WIN : AY_RESULT_LOSS;
}

static void check_scores(const AyLogicState *state, const AyLogicParts *reason, int score) {
  int combined = reason->scores[0];
  for (int i = 1; i < reason->count; i++)
    combined = state->rest->kind == AY_NODE_OR ? MIN(2, combined + reason->scores[i])
                                               : MAX(0, combined + reason->scores[i] - 2);
  g_assert_cmpint(combined, ==, score);
}

/* Returns whether it had independent parts, for counting what was covered. */
static gboolean check_position(const AyPosition *position) {
  const AyLogicState *state = position->state;
  g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_SOLVED);
  g_autoptr(Minimax) slow = minimax_new(state->formula, state->free_choice);
  g_autoptr(Minimax) passed = minimax_new(state->formula, state->free_choice);
  const gboolean wins = minimax_wins(slow, state->values, state->mover);
  const gboolean wins_by_pass = !minimax_wins(passed, state->values, !state->mover);
  const AyLogicParts *reason = analysis->detail;
  g_assert_cmpint(analysis->value.result, ==, result_of(wins));
  g_assert_cmpint(analysis->if_pass.result, ==, result_of(wins_by_pass));
  for (guint i = 0; i < analysis->moves->len; i++) {
    g_autoptr(AyPosition) next = ay_test_play(position, ay_analysis_move(analysis, i)->move);
    const AyLogicState *after = next->state;
    g_assert_cmpint(ay_analysis_move(analysis, i)->value.result, ==,
                    result_of(!minimax_wins(slow, after->values, after->mover)));
  }
  if (reason)
    check_scores(state, reason, (wins == state->mover) + (wins_by_pass == state->mover));
  return reason != NULL;
}

static void test_against_minimax(gconstpointer data) {
  const gboolean free_choice = GPOINTER_TO_INT(data);
  const int count = ay_test_full() ? 40000 : ay_test_sanitized() ? 600 : 3000;
  g_autoptr(GRand) random = g_rand_new_with_seed(1978);
  int splits = 0;
  for (int i = 0; i < count; i++) {
    g_autofree char *formula = random_formula(random, 5 + i % (free_choice ? 4 : 6), free_choice && i % 7);
    g_autoptr(AyPosition) start = position_of(formula, free_choice, g_rand_boolean(random));
    g_autofree char *move = ay_position_random_move(start, random);
    g_autoptr(AyPosition) next = ay_test_play(start, move);
    splits += check_position(g_rand_boolean(random) || ay_position_is_over(next, NULL) ? start : next);
  }

  g_assert_cmpint(free_choice ? -splits : splits, >=, free_choice ? 0 : count / 20);
}

/* The loser may be given everything outside the carrier. */
static void test_carriers(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  for (int i = 0; i < 1000; i++) {
    g_autofree char *text = random_formula(random, 9, FALSE);
    g_autoptr(AyFormula) formula = ay_formula_parse(text, NULL);
    g_autoptr(AyLogicSolver) solver = ay_logic_solver_new(NULL, 0);
    g_autoptr(Minimax) slow = minimax_new(formula, FALSE);
    const gboolean mover = i % 2;
    AyLogicProof proof;
    AyAssignment values = {0};
    g_assert_true(ay_logic_solve(solver, formula->tree, ay_formula_atoms(formula), mover, &proof));
    values.of[proof.wins != mover] = ay_formula_atoms(formula) & ~proof.carrier;
    g_assert_cmpint(minimax_wins(slow, values, mover), ==, proof.wins);
  }
}

/* The table trusts hashes, so no two sums of three atoms, negated or not, may share one. */
static void test_hashes(void) {
  const int literals = 2 * AY_LOGIC_MAX_ATOMS;
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  for (int a = 0; a < literals; a++) {
    for (int b = 0; b <= a; b++) {
      for (int c = 0; c <= b; c++) {
        const AyFormulaNode sum[] = {{AY_NODE_OR, .size = 4},
                                     {AY_NODE_ATOM, a / 2, a % 2, 1},
                                     {AY_NODE_ATOM, b / 2, b % 2, 1},
                                     {AY_NODE_ATOM, c / 2, c % 2, 1}};
        AyAtomNote notes[G_N_ELEMENTS(sum)];
        ay_survey(sum, notes);
        g_assert_true(g_hash_table_add(seen, g_memdup2(&notes->hash, sizeof notes->hash)));
      }
    }
  }
}

static gsize allocated_bytes(void) {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

/* Solves a board, and gives the memory that the solver then holds. */
static gsize solve_within(gsize cap) {
  g_autoptr(AyLogicState) state = ay_logic_state_new("@y5", NULL);
  const gsize before = allocated_bytes();
  g_autoptr(AyLogicSolver) solver = ay_logic_solver_new(NULL, cap);
  int winning = 0;
  for (int atom = 0; atom < state->formula->atom_count; atom++) {
    AyLogicProof reply;
    g_assert_true(ay_logic_solve_after(solver, state, TRUE, (AyLogicMove){atom, TRUE}, &reply));
    winning += !reply.wins;
  }
  g_assert_cmpint(winning, ==, 3);
  return allocated_bytes() - before;
}

static void test_memory_cap(void) {
  const gsize cap = 1 << 16;
  const gsize capped = solve_within(cap);
  if (ay_test_sanitized())
    return; /* whose allocator keeps no such count */
  const gsize beside_the_table = solve_within(0);
  g_assert_cmpuint(capped, <=, beside_the_table + cap);
  g_assert_cmpuint(solve_within(1024 * cap), >, beside_the_table + cap);
}

static void cancel_on_progress(double fraction, const char *doing, gpointer data) {
  *(atomic_bool *)data = TRUE;
}

static void test_cancel(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  atomic_bool cancelled = FALSE;
  g_autofree char *formula = ay_logic_random_clauses(random, (AyLogicRecipe){64, 6, 6, TRUE}, 300, FALSE);
  g_autoptr(AyPosition) position = position_of(formula, TRUE, TRUE);
  const AyJob job = {&cancelled, .progress = cancel_on_progress, .data = &cancelled};
  g_autoptr(AyAnalysis) analysis = ay_position_analyse(position, AY_SHOW_SOLVED, &job, NULL);
  g_assert_cmpint(analysis->value.result, ==, AY_RESULT_UNKNOWN);
  g_assert_null(ay_analysis_best(analysis));
  ay_position_unref(ay_test_play(position, analysis->guess));
}

static void test_reasons(void) {
  static const char *const rows[][2] = {
      {"", "True pairs up C–\u2060D, E–\u2060F."},
      {"formula=AB+C", "True wins at once with C."},
      {"formula=(A!B+!AB)(C+!C)&mode=free", "True wins with this move: setting C to"},
      {"formula=AB+AC", "either of the pair B–\u2060C"},
      {"formula=@tictactoe5", "False pairs up"},
      {"formula=A!B+!AB&mode=free", "zugzwang. True has 4 moves"}};
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(AyPosition) position = ay_test_position(&ay_logic_puzzle, rows[i][0]);
    g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_WHY);
    if (!strstr(analysis->why, rows[i][1]))
      g_test_fail_printf("%s: %s", rows[i][0], analysis->why);
  }
}

static void test_practice(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(11);
  for (AyGrade grade = AY_GRADE_EASY; grade <= AY_GRADE_HARD; grade++) {
    int sharp = 0;
    for (int i = 0; i < 200; i++) {
      g_autofree char *query = ay_logic_puzzle.game->practice(grade, random);
      g_autoptr(AyPosition) position = ay_test_position(&ay_logic_puzzle, query);
      g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_NOTHING);
      sharp += analysis->value.result == AY_RESULT_WIN &&
               3 * ay_analysis_count_sound(analysis) <= analysis->moves->len;
    }
    g_assert_cmpint(sharp, >=, 10);
  }
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_data_func("/logic/minimax/own", GINT_TO_POINTER(FALSE), test_against_minimax);
  g_test_add_data_func("/logic/minimax/free", GINT_TO_POINTER(TRUE), test_against_minimax);
  g_test_add_func("/logic/carriers", test_carriers);
  g_test_add_func("/logic/hashes", test_hashes);
  g_test_add_func("/logic/memory-cap", test_memory_cap);
  g_test_add_func("/logic/cancel", test_cancel);
  g_test_add_func("/logic/reasons", test_reasons);
  g_test_add_func("/logic/practice", test_practice);
  return g_test_run();
}

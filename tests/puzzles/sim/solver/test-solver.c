/* Sim's solver and census, against known counts and against a search that knows no symmetry. */

#include "puzzles/puzzles.h"
#include "puzzles/sim/examples.h"
#include "puzzles/sim/scene/views.h"
#include "puzzles/sim/solver/blue-rule.h"
#include "puzzles/sim/solver/census.h"
#include "puzzles/sim/solver/proof.h"
#include "puzzles/sim/solver/values.h"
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
    const AyValue value = ay_sim_value(&(AySimBoard){rows[i].points}, NULL);
    g_assert_cmpuint(census.boards->len, ==, rows[i].forms);
    g_assert_cmpuint(census.labelled, ==, rows[i].labelled);
    g_assert_cmpint(value.result, ==, rows[i].result);
    g_assert_cmpint(value.plies, ==, rows[i].plies);
  }
}

static AyValue search_plainly(const AySimBoard *board) {
  AyValue best = {0};
  if (board->over || !ay_sim_free(board))
    return ay_value_distance(board->over ? AY_RESULT_WIN : AY_RESULT_DRAW, 0);
  for (AySimEdges rest = ay_sim_free(board); rest; rest &= rest - 1) {
    const AySimBoard next = ay_sim_play(board, ay_sim_first(rest));
    const AyValue value = ay_value_before_move(search_plainly(&next));
    if (ay_value_compare(value, best) > 0)
      best = value;
  }
  return best;
}

static void test_plain_search(void) {
  const int most_free = ay_test_full() ? 10 : 7;
  g_auto(AySimCensus) census = ay_sim_census(6, NULL);
  for (guint i = 0; i < census.boards->len; i++) {
    const AySimBoard *board = &g_array_index(census.boards, AySimBoard, i);
    if (ay_sim_count(ay_sim_free(board)) <= most_free)
      g_assert_cmpint(ay_value_compare(ay_sim_value(board, NULL), search_plainly(board)), ==, 0);
  }
}

static void test_perfect_game(void) {
  g_autoptr(AyPosition) end = ay_test_position(&ay_sim_puzzle, "moves=" AY_SIM_PERFECT_GAME " CD");
  g_assert_cmpint(end->ply, ==, 15);
  for (const AyPosition *position = end; position->parent; position = position->parent) {
    g_autoptr(AyAnalysis) analysis = ay_test_analyse(position->parent, AY_SHOW_NOTHING);
    g_assert_true(ay_analysis_find(analysis, position->move)->best);
  }
}

static AySimProof proof_of(int points, int fan) {
  g_autofree char *query = g_strdup_printf("points=%d&fan=%d", points, fan);
  g_autoptr(AyPosition) position = ay_test_position(&ay_sim_puzzle, query);
  return ay_sim_proof(position->params);
}

static void test_proof(void) {
  for (int fan = 0; fan < 1 << AY_SIM_FAN_EDGES; fan++) {
    const AySimProof proof = proof_of(6, fan);
    g_assert_true(proof.holds && proof.ends[0] < proof.ends[1] && proof.ends[1] < proof.ends[2]);
    for (int i = 0; i < 3; i++)
      g_assert_true(ay_sim_has(proof.board.coloured[proof.shared], ay_sim_edge(0, proof.ends[i])));
  }
  for (int points = 3; points < AY_SIM_RAMSEY_POINTS; points++) {
    const AySimBoard board = proof_of(points, 0).board;
    g_assert_cmpuint(ay_sim_free(&board), ==, 0);
    for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
      g_assert_cmpuint(ay_sim_closing(points, board.coloured[side]) & board.coloured[side], ==, 0);
  }
}

/* A chosen point turns the other points into moves. */
static void test_two_points(void) {
  g_autoptr(AyPosition) position = ay_test_position(&ay_sim_puzzle, "moves=AB");
  g_autoptr(AyTargets) targets = ay_targets_new();
  const AyFrame frame = {.area = {0, 0, 360, 380}, .position = position, .selected = "B"};
  ay_sim_game_targets(&frame, targets);
  g_assert_cmpstr(ay_targets_find(targets, "E")->action.move, ==, "BE");
  g_assert_cmpstr(ay_targets_find(targets, "B")->action.select, ==, "");
  g_assert_null(ay_targets_find(targets, "A")->action.move);
  g_assert_null(ay_targets_find(targets, "CD")->action.move);
  g_assert_cmpstr(ay_targets_find(targets, "AB")->name, ==, "edge A to B, red");
  g_assert_cmpstr(ay_targets_find(targets, "AC")->name, ==, "edge A to C, free");
}

static gboolean rule_beats_all(const AySimBoard *board, gboolean with_red_count, GHashTable *seen) {
  const gboolean red = ay_sim_to_move(board) == AY_SIDE_FIRST;
  const guint64 key = (guint64)board->coloured[0] << AY_SIM_MAX_EDGES | board->coloured[1];
  if (!g_hash_table_add(seen, g_memdup2(&key, sizeof key)))
    return TRUE;
  const AySimEdges choices =
      red ? ay_sim_safe(board, AY_SIDE_FIRST) : ay_sim_blue_rule(board).kept[1 + with_red_count];
  for (AySimEdges rest = choices; rest; rest &= rest - 1) {
    const AySimBoard next = ay_sim_play(board, ay_sim_first(rest));
    if (!rule_beats_all(&next, with_red_count, seen))
      return FALSE;
  }
  return red || choices;
}

/* Against every line of Red's, with every tie. All first moves are alike. */
static void test_blue_rule(void) {
  const AySimBoard start = ay_sim_play(&(AySimBoard){.points = 6}, 0);
  for (gboolean with_red_count = FALSE; with_red_count <= TRUE; with_red_count++) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_assert_cmpint(rule_beats_all(&start, with_red_count, seen), ==, with_red_count);
  }
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/sim/counts", test_counts);
  g_test_add_func("/sim/plain-search", test_plain_search);
  g_test_add_func("/sim/perfect-game", test_perfect_game);
  g_test_add_func("/sim/proof", test_proof);
  g_test_add_func("/sim/two-points", test_two_points);
  g_test_add_func("/sim/blue-rule", test_blue_rule);
  return g_test_run();
}

/* Each part of the Hex solver against plain minimax, on seeded positions. */
#include "puzzles/hex/solver/connections.h"
#include "puzzles/hex/solver/inferior.h"
#include "puzzles/hex/solver/precedents.h"
#include "puzzles/hex/solver/reason.h"
#include "puzzles/hex/solver/search.h"
#include "slow.h"
#include "support/support.h"

enum {
  SEED = 1942,
  MOST_SLOW_CELLS = 12,
  WIDE_EMPTY = 46,
  NO_BUDGET = G_MAXINT,
};

typedef void (*Check)(const AyHexBoard *board);

static int case_count(int usual) {
  return ay_test_full() ? 20 * usual : ay_test_sanitized() ? usual / 10 : usual;
}

static void test_random_boards(gconstpointer check) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < case_count(2000); i++) {
    const AyHexBoard board = slow_random_board(random);
    (*(const Check *)check)(&board);
  }
}

/* The side wins with `mover` to move, even if the other has every empty cell outside the carrier. */
static void check_carrier(AyHexBoard board, AySide side, AySide mover, AyHexCells carrier) {
  g_assert_true(ay_hex_within(carrier, ay_hex_empty(&board)));
  board.stones[ay_side_other(side)] |= ay_hex_empty(&board) & ~carrier;
  board.to_move = mover;
  if (ay_hex_count(carrier) <= MOST_SLOW_CELLS)
    g_assert_cmpint(slow_winner(board), ==, side);
}

static void check_values(const AyHexBoard *board) {
  const AyHexValues values = ay_hex_solve(board, NULL, (AyHexValues){0}, NULL, NULL);
  g_assert_cmphex(values.wins ^ values.losses, ==, ay_hex_empty(board));
  AY_HEX_EACH (cell, ay_hex_empty(board))
    g_assert_cmpint(ay_hex_has(values.wins, cell), ==,
                    slow_winner(ay_hex_play(board, cell)) == board->to_move);
  const int suggestion = ay_hex_suggest(board, values);
  if (suggestion != AY_HEX_NOWHERE)
    g_assert_true(ay_hex_has(values.wins ? values.wins : values.losses, suggestion));
}

static void check_fill(const AyHexBoard *board) {
  AyHexGraph graph;
  ay_hex_graph_init(&graph, board);
  ay_hex_graph_fill(&graph);
  g_assert_cmpint(slow_winner(graph.board), ==, slow_winner(*board));
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
    g_assert_cmpint(ay_hex_graph_joined(&graph, side), ==,
                    ay_hex_joins(board->size, side, graph.board.stones[side]));
}

static gboolean has_chain(const AyHexGraph *graph) {
  return ay_hex_graph_joined(graph, AY_SIDE_FIRST) || ay_hex_graph_joined(graph, AY_SIDE_SECOND);
}

/* After a move the fill looks only at what has changed. A fresh look must find nothing more. */
static void check_refill(const AyHexBoard *board) {
  AyHexGraph graph, fresh;
  ay_hex_graph_init(&graph, board);
  ay_hex_graph_fill(&graph);
  AY_HEX_EACH (cell, has_chain(&graph) ? 0 : graph.empty) {
    AyHexGraph next = graph;
    ay_hex_graph_play(&next, cell);
    const AyHexBoard unfilled = next.board;
    ay_hex_graph_fill(&next);
    if (ay_hex_count(graph.empty) <= MOST_SLOW_CELLS)
      g_assert_cmpint(slow_winner(next.board), ==, slow_winner(unfilled));
    ay_hex_graph_init(&fresh, &next.board);
    ay_hex_graph_fill(&fresh);
    g_assert_true(fresh.empty == next.empty);
  }
}

static void check_across(const AyHexBoard *board, const AyHexConnections *connections) {
  const AySide side = board->to_move;
  const AyHexPair *across = ay_hex_across(connections);
  for (int i = 0; i < across->link_count; i++)
    check_carrier(*board, side, ay_side_other(side), across->links[i]);
  for (int i = 0; i < across->threat_count; i++)
    check_carrier(*board, side, side, across->threats[i]);
}

static void check_connections(const AyHexBoard *board) {
  g_autofree AyHexConnections *connections = g_new(AyHexConnections, 1);
  ay_hex_connect(connections, board, board->to_move, AY_HEX_UNTIL_DONE);
  check_across(board, connections);
  ay_hex_connect_from_edges(connections, board, board->to_move);
  check_across(board, connections);
}

/* The board with a few cells emptied or given to either side. */
static AyHexBoard disturb(GRand *random, AyHexBoard board) {
  for (int changes = g_rand_int_range(random, 1, 4); changes > 0; changes--) {
    const int column = g_rand_int_range(random, 0, board.size), owner = g_rand_int_range(random, 0, 3);
    const AyHexCells cell = ay_hex_only(ay_hex_cell(column, g_rand_int_range(random, 0, board.size)));
    for (int side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
      board.stones[side] = (board.stones[side] & ~cell) | (side == owner ? cell : 0);
  }
  return board;
}

/* Whatever a proof is said to show on another board is so. Each way of carrying it over must come up. */
static void test_precedents(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autoptr(AyHexSearch) search = ay_hex_search_new(NULL);
  g_autofree AyHexPrecedents *precedents = g_new(AyHexPrecedents, 1);
  int found[2][2] = {{0}}; /* by whether the proof was a threat, and whether it now is */
  for (int i = 0; i < case_count(1000); i++) {
    const AyHexBoard board = slow_random_board(random);
    const AyHexNode node = ay_hex_search(search, &board, NO_BUDGET);
    const AySide winner = slow_winner(board), loser = ay_side_other(winner);
    precedents->size = 0;
    ay_hex_precedents_use(precedents, board.size);
    ay_hex_precedents_add(precedents, &board, &node);
    for (int tries = 0; tries < 20; tries++) {
      AyHexBoard other = disturb(random, board);
      AyHexMatches links, threats;
      ay_hex_precedents_find(precedents, &other, winner, &(AyHexBookmark){0}, &links, &threats);
      if (links.count)
        check_carrier(other, winner, loser, links.smallest);
      if (threats.count)
        check_carrier(other, winner, winner, threats.smallest);
      if (threats.count && threats.key != AY_HEX_NOWHERE) {
        other.stones[winner] |= ay_hex_only(threats.key);
        check_carrier(other, winner, loser, threats.smallest & ~ay_hex_only(threats.key));
      }
      found[winner == board.to_move][FALSE] += links.count;
      found[winner == board.to_move][TRUE] += threats.count;
    }
  }
  g_assert_true(found[0][0] && found[0][1] && found[1][0] && found[1][1]);
}

static void check_reason(const AyHexBoard *board) {
  const AyHexValues values = ay_hex_solve(board, NULL, (AyHexValues){0}, NULL, NULL);
  g_autofree AyHexReason *reason = ay_hex_reason_new(board);
  AyHexCells carriers = 0, common = ay_hex_empty(board);
  for (int i = 0; i < reason->span_count; i++) {
    g_assert_cmphex(carriers & reason->spans[i].carrier, ==, 0);
    carriers |= reason->spans[i].carrier;
  }
  for (int i = 0; i < reason->threat_count; i++)
    common &= reason->threats[i].carrier;
  if (reason->must_play) {
    g_assert_cmphex(reason->must_play, ==, common);
    g_assert_true(ay_hex_within(values.wins, reason->must_play));
  }
}

static AyHexBoard random_opening(GRand *random, int size, int stones) {
  AyHexBoard board = {size};
  while (ay_hex_count(ay_hex_empty(&board)) > size * size - stones) {
    const int cell = g_rand_int_range(random, 0, AY_HEX_NEAR_EDGE);
    if (ay_hex_has(ay_hex_empty(&board), cell))
      board = ay_hex_play(&board, cell);
  }
  return board;
}

static void test_open_refill(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < case_count(200); i++) {
    const int size = 8 + i % 4;
    const AyHexBoard board = random_opening(random, size, size * size / 3);
    check_refill(&board);
  }
}

/* Open positions need a deep search. Its proof must stand when the loser is given all that it leaves out,
 * and each value must follow from those one move later. */
static void test_deep_proofs(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autoptr(AyHexSearch) search = ay_hex_search_new(NULL);
  for (int i = 0; i < case_count(400); i++) {
    const gboolean is_wide = i % 5 == 0;
    const int size = is_wide ? 8 + i % 4 : 4 + i % 3;
    const AyHexBoard board =
        random_opening(random, size, is_wide ? size * size - WIDE_EMPTY : size - 2 + i % 4);
    const AyHexNode node = ay_hex_search(search, &board, NO_BUDGET);
    const AySide winner = node.to_win == 0 ? board.to_move : ay_side_other(board.to_move);
    check_carrier(board, winner, board.to_move, node.carrier);

    AyHexBoard robbed = board;
    robbed.stones[ay_side_other(winner)] |= ay_hex_empty(&board) & ~node.carrier;
    g_assert_cmpint(ay_hex_search(search, &robbed, NO_BUDGET).to_win == 0, ==, node.to_win == 0);
    AY_HEX_EACH (cell, node.to_lose == 0 ? ay_hex_empty(&board) : 0) {
      const AyHexBoard next = ay_hex_play(&board, cell);
      g_assert_cmpfloat(ay_hex_search(search, &next, NO_BUDGET).to_win, ==, 0);
    }
  }
}

static AyHexCells cells_named(const char *names) {
  g_auto(GStrv) list = g_strsplit(names, " ", -1);
  AyHexCells cells = 0;
  for (gsize i = 0; list[i]; i++)
    cells |= ay_hex_only(ay_hex_parse(AY_HEX_MAX_SIZE, list[i]));
  return cells;
}

static void test_known_shapes(void) {
  g_autofree AyHexConnections *connections = g_new(AyHexConnections, 1);
  const AyHexBoard board = {7, AY_SIDE_SECOND, {cells_named("d3 c5")}};
  const int upper = ay_hex_parse(7, "d3"), lower = ay_hex_parse(7, "c5");
  ay_hex_connect(connections, &board, AY_SIDE_FIRST, AY_HEX_UNTIL_DONE);
  g_assert_cmphex(connections->pairs[upper][lower]->links[0], ==, cells_named("c4 d4"));
  g_assert_cmpint(ay_hex_count(connections->pairs[upper][AY_HEX_NEAR_EDGE]->links[0]), ==, 8);

  AyHexGraph graph;
  ay_hex_graph_init(&graph, &(AyHexBoard){7, AY_SIDE_SECOND, {cells_named("d2")}});
  ay_hex_graph_fill(&graph);
  g_assert_cmphex(graph.captured[AY_SIDE_FIRST], ==, cells_named("d1 e1"));
  ay_hex_graph_init(&graph, &(AyHexBoard){7, AY_SIDE_SECOND, {cells_named("c4 d3 e3 e4")}});
  ay_hex_graph_fill(&graph);
  g_assert_false(ay_hex_has(graph.empty, ay_hex_parse(7, "d4")));
}

int main(int argc, char **argv) {
  static const Check values = check_values, fill = check_fill, refill = check_refill,
                     connections = check_connections, reason = check_reason;
  ay_test_init(&argc, &argv);
  g_test_add_data_func("/hex/values", &values, test_random_boards);
  g_test_add_data_func("/hex/fill", &fill, test_random_boards);
  g_test_add_data_func("/hex/refill", &refill, test_random_boards);
  g_test_add_data_func("/hex/connections", &connections, test_random_boards);
  g_test_add_data_func("/hex/reason", &reason, test_random_boards);
  g_test_add_func("/hex/open-refill", test_open_refill);
  g_test_add_func("/hex/precedents", test_precedents);
  g_test_add_func("/hex/deep-proofs", test_deep_proofs);
  g_test_add_func("/hex/known-shapes", test_known_shapes);
  return g_test_run();
}

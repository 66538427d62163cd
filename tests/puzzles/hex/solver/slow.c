#include "slow.h"

enum {
  MOST_EMPTY = 11
};

static gboolean red_reaches_bottom(int size, AyHexCells *unvisited, int column, int row) {
  static const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}};
  if (MIN(column, row) < 0 || column >= size || !ay_hex_has(*unvisited, ay_hex_cell(column, row)))
    return FALSE;
  *unvisited &= ~ay_hex_only(ay_hex_cell(column, row));
  gboolean reaches = row == size - 1;
  for (gsize i = 0; i < G_N_ELEMENTS(steps) && !reaches; i++)
    reaches = red_reaches_bottom(size, unvisited, column + steps[i][0], row + steps[i][1]);
  return reaches;
}

/* Stones never hurt and a full board has one winner, so the game may go on until the board is full. */
static AySide play_out(AyHexBoard board, AyHexCells empty, guint8 *known, int index, const int *weights) {
  if (known[index])
    return (AySide)(known[index] - 1);
  AySide winner = empty ? ay_side_other(board.to_move) : AY_SIDE_SECOND;
  for (int column = 0; !empty && column < board.size; column++)
    if (red_reaches_bottom(board.size, &board.stones[AY_SIDE_FIRST], column, 0))
      winner = AY_SIDE_FIRST;
  AY_HEX_EACH (cell, empty)
    if (winner != board.to_move)
      winner = play_out(ay_hex_play(&board, cell), empty & ~ay_hex_only(cell), known,
                        index + weights[cell] * (1 + (int)board.to_move), weights);
  known[index] = 1 + winner;
  return winner;
}

AySide slow_winner(AyHexBoard board) {
  int weights[AY_HEX_PLACES], states = 1;
  AY_HEX_EACH (cell, ay_hex_empty(&board)) {
    weights[cell] = states;
    states *= 3;
  }
  g_autofree guint8 *known = g_malloc0(states);
  return play_out(board, ay_hex_empty(&board), known, 0, weights);
}

AyHexBoard slow_random_board(GRand *random) {
  AyHexBoard board = {g_rand_int_range(random, 3, AY_HEX_NARROW_SIZE + 2)};
  const int left = g_rand_int_range(random, 6, MOST_EMPTY + 1);
  /* A stone that would make a chain is not played, so these positions are tense. */
  for (int tries = 0; ay_hex_count(ay_hex_empty(&board)) > left; tries++) {
    const int cell = g_rand_int_range(random, 0, AY_HEX_NEAR_EDGE);
    const AyHexBoard next = ay_hex_play(&board, cell);
    if (tries % 1000 == 999)
      board = (AyHexBoard){board.size};
    else if (ay_hex_has(ay_hex_empty(&board), cell) && !ay_hex_is_over(&next))
      board = next;
  }
  board.to_move = (AySide)g_rand_boolean(random);
  return board;
}

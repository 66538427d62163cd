/* The engine against the move ordering played greedily, on 9 by 9. Each opening is played from both sides. */
#include "puzzles/hex/solver/engine.h"

#include <stdio.h>

#define SECONDS 0.2

enum {
  SIZE = 9,
  GAMES = 50,
  OPENING_STONES = 2
};

/* At random if `random` is given, else by the engine, or greedily if that has no time or no hope. */
static int choose(AyHexSearch *search, const AyHexBoard *board, GRand *random, double seconds) {
  const AyJob job = ay_job_within(NULL, seconds);
  int cell = !random && seconds > 0 ? ay_hex_think(board, &job).cell : AY_HEX_NOWHERE;
  if (random) {
    const int column = g_rand_int_range(random, 0, board->size);
    cell = ay_hex_cell(column, g_rand_int_range(random, 0, board->size));
  }
  return cell != AY_HEX_NOWHERE && ay_hex_has(ay_hex_empty(board), cell)
             ? cell
             : ay_hex_hunch(search, board, ay_hex_empty(board));
}

static gboolean engine_wins(guint32 opening, AySide engine) {
  g_autoptr(GRand) random = g_rand_new_with_seed(opening);
  g_autoptr(AyHexSearch) search = ay_hex_search_new(NULL);
  AyHexBoard board = {SIZE};
  for (int stones = 0; !ay_hex_is_over(&board); stones++)
    board = ay_hex_play(&board, choose(search, &board, stones < OPENING_STONES ? random : NULL,
                                       board.to_move == engine ? SECONDS : 0));
  return board.to_move != engine;
}

int main(void) {
  int wins = 0;
  for (int game = 0; game < GAMES; game++)
    wins += engine_wins(game / 2, game % 2);
  printf("With %g s a move the engine won %d of %d games.\n", SECONDS, wins, GAMES);
  return 0;
}

/* The engine against the move ordering played greedily, on 9 by 9. Each opening is played from both sides.
 * With the argument "games" it prints games of the engine against itself instead. */
#include "puzzles/hex/solver/engine.h"

#include <stdio.h>

#define SECONDS 0.2

enum {
  SIZE = 9,
  GAMES = 50,
  PRINTED_GAMES = 3,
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

static void print_game(int size, guint32 opening) {
  g_autoptr(GRand) random = g_rand_new_with_seed(opening);
  g_autoptr(AyHexSearch) search = ay_hex_search_new(NULL);
  AyHexBoard board = {size};
  printf("%d", size);
  for (int stones = 0; !ay_hex_is_over(&board); stones++) {
    const int cell = choose(search, &board, stones < OPENING_STONES ? random : NULL, SECONDS / 4);
    printf(" %s", ay_hex_name(cell).text);
    board = ay_hex_play(&board, cell);
  }
  putchar('\n');
}

int main(int argc, char **argv) {
  if (argc > 1) {
    for (int size = AY_HEX_NARROW_SIZE + 1; size <= AY_HEX_MAX_SIZE; size++)
      for (int game = 0; game < PRINTED_GAMES; game++)
        print_game(size, game + size);
    return 0;
  }
  int wins = 0;
  for (int game = 0; game < GAMES; game++)
    wins += engine_wins(game / 2, game % 2);
  printf("With %g s a move the engine won %d of %d games.\n", SECONDS, wins, GAMES);
  return 0;
}

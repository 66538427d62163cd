#include "puzzles/hex/game.h"

typedef struct {
  int size, fewest_stones, most_stones;
} Recipe;

static const Recipe recipes[] = {
    [AY_GRADE_EASY] = {4, 3, 7}, [AY_GRADE_MEDIUM] = {5, 4, 9}, [AY_GRADE_HARD] = {6, 4, 9}};

/* Whether either side could finish with one stone, which would leave nothing to think about. */
static gboolean is_obvious(const AyHexBoard *board) {
  AY_HEX_EACH (cell, ay_hex_empty(board))
    for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
      if (ay_hex_joins(board->size, side, board->stones[side] | ay_hex_only(cell)))
        return TRUE;
  return FALSE;
}

/* Each coordinate is the mean of two dice, so that stones keep to the middle, as in a real game. */
static int random_cell(const AyHexBoard *board, GRand *random) {
  for (;;) {
    const double column = g_rand_double(random) + g_rand_double(random);
    const double row = g_rand_double(random) + g_rand_double(random);
    const int cell = ay_hex_cell((int)(column * board->size / 2), (int)(row * board->size / 2));
    if (ay_hex_has(ay_hex_empty(board), cell))
      return cell;
  }
}

char *ay_hex_practice(AyGrade grade, GRand *random) {
  const Recipe recipe = recipes[grade];
  const int stones = g_rand_int_range(random, recipe.fewest_stones, recipe.most_stones + 1);
  GString *query = g_string_new(NULL);
  AyHexBoard board;
  do {
    board = (AyHexBoard){recipe.size};
    g_string_printf(query, "size=%d&moves=", recipe.size);
    for (int i = 0; i < stones; i++) {
      const int cell = random_cell(&board, random);
      g_string_append_printf(query, "%s%s", i ? " " : "", ay_hex_name(cell).text);
      board = ay_hex_play(&board, cell);
    }
  } while (is_obvious(&board));
  return g_string_free(query, FALSE);
}

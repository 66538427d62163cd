#include "puzzles/hex/solver/exercises.h"
#include "puzzles/hex/solver/values.h"

enum {
  MOST_WINS = 2
};

typedef struct {
  int size, fewest_stones, most_stones;
} Recipe;

static const Recipe recipes[] = {
    [AY_GRADE_EASY] = {4, 3, 7}, [AY_GRADE_MEDIUM] = {5, 4, 9}, [AY_GRADE_HARD] = {6, 6, 11}};

/* Few moves win, and neither side could finish with one stone, which would leave nothing to think about. */
static gboolean is_worth_asking(const AyHexBoard *board) {
  AY_HEX_EACH (cell, ay_hex_empty(board))
    for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
      if (ay_hex_joins(board->size, side, board->stones[side] | ay_hex_only(cell)))
        return FALSE;
  const int wins = ay_hex_count(ay_hex_solve(board, NULL, (AyHexValues){0}, NULL, NULL).wins);
  return wins > 0 && wins <= MOST_WINS;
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
  g_autoptr(GString) query = g_string_new(NULL);
  AyHexBoard board = {recipe.size};
  g_string_printf(query, "size=%d&moves=", recipe.size);
  for (int i = 0; i < stones; i++) {
    const int cell = random_cell(&board, random);
    g_string_append_printf(query, "%s%s", i ? " " : "", ay_hex_name(cell).text);
    board = ay_hex_play(&board, cell);
  }
  return is_worth_asking(&board) ? g_strdup(query->str) : NULL;
}

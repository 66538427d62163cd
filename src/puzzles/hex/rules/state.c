#include "puzzles/hex/rules/state.h"

AyHexCells ay_hex_all(int size) {
  return (ay_hex_only(size) - 1) * AY_HEX_FIRST_COLUMN & (ay_hex_only(ay_hex_cell(0, size)) - 1);
}

AyHexCells ay_hex_empty(const AyHexBoard *board) {
  return ay_hex_all(board->size) & ~(board->stones[AY_SIDE_FIRST] | board->stones[AY_SIDE_SECOND]);
}

AyHexCells ay_hex_shore(int size, AySide side, int edge) {
  const int line = edge == AY_HEX_NEAR_EDGE ? 0 : size - 1;
  return side == AY_SIDE_FIRST ? (ay_hex_only(size) - 1) << ay_hex_cell(0, line)
                               : AY_HEX_FIRST_COLUMN << line & ay_hex_all(size);
}

AyHexCells ay_hex_turn(int size, AyHexCells cells) {
  AyHexCells turned = 0;
  AY_HEX_EACH (cell, cells)
    turned |= ay_hex_only(ay_hex_cell(size - 1, size - 1) - cell);
  return turned;
}

gboolean ay_hex_joins(int size, AySide side, AyHexCells stones) {
  return (ay_hex_flood(ay_hex_shore(size, side, AY_HEX_NEAR_EDGE), stones) &
          ay_hex_shore(size, side, AY_HEX_FAR_EDGE)) != 0;
}

gboolean ay_hex_is_over(const AyHexBoard *board) {
  const AySide last = ay_side_other(board->to_move);
  return ay_hex_joins(board->size, last, board->stones[last]);
}

int ay_hex_route(AyHexCells starts, AyHexCells goals, AyHexCells within, int route[AY_HEX_MAX_CELLS]) {
  if (!(ay_hex_flood(goals, within) & starts))
    return 0;
  AyHexCells reached[AY_HEX_MAX_CELLS] = {goals & within};
  int length = 1;
  for (; !(reached[length - 1] & starts); length++)
    reached[length] = ay_hex_spread(reached[length - 1]) & within;
  for (int i = 0; i < length; i++)
    route[i] = ay_hex_first(reached[length - 1 - i] & (i ? ay_hex_around(route[i - 1]) : starts));
  return length;
}

int ay_hex_chain(const AyHexBoard *board, AySide side, int chain[AY_HEX_MAX_CELLS]) {
  return ay_hex_route(ay_hex_shore(board->size, side, AY_HEX_NEAR_EDGE),
                      ay_hex_shore(board->size, side, AY_HEX_FAR_EDGE), board->stones[side], chain);
}

AyHexBoard ay_hex_play(const AyHexBoard *board, int cell) {
  AyHexBoard next = *board;
  next.stones[board->to_move] |= ay_hex_only(cell);
  next.to_move = ay_side_other(board->to_move);
  return next;
}

AyHexName ay_hex_name(int cell) {
  AyHexName name;
  g_snprintf(name.text, sizeof name.text, "%c%d", 'a' + ay_hex_column(cell), ay_hex_row(cell) + 1);
  return name;
}

char *ay_hex_names(AyHexCells cells, const char *separator) {
  GString *names = g_string_new(NULL);
  AY_HEX_EACH (cell, cells)
    g_string_append_printf(names, "%s%s", names->len ? separator : "", ay_hex_name(cell).text);
  return g_string_free(names, FALSE);
}

int ay_hex_parse(int size, const char *name) {
  guint64 number = 0;
  if (!*name || name[1] == '0' || !g_ascii_string_to_unsigned(name + 1, 10, 1, size, &number, NULL))
    return AY_HEX_NOWHERE;
  const int column = g_ascii_tolower(name[0]) - 'a', row = (int)number - 1;
  return MIN(column, row) >= 0 && MAX(column, row) < size ? ay_hex_cell(column, row) : AY_HEX_NOWHERE;
}

/* The Hex board as sets of cells. Red, the first player, joins the first row to the last, and Blue joins
 * the first column to the last. */
#pragma once

#include "core/value.h"

/* Cell (column, row) is bit 8 × row + column. The eighth column stays empty, so that shifts do not wrap. */
typedef guint64 AyHexCells;

enum {
  AY_HEX_MIN_SIZE = 2,
  AY_HEX_MAX_SIZE = 7,
  AY_HEX_MAX_CELLS = AY_HEX_MAX_SIZE * AY_HEX_MAX_SIZE,
  AY_HEX_STRIDE = 8,
  /* A side's two edges are numbered like cells, and may be members of a set. */
  AY_HEX_NEAR_EDGE = AY_HEX_MAX_SIZE * AY_HEX_STRIDE,
  AY_HEX_FAR_EDGE,
  AY_HEX_PLACES,
  AY_HEX_NOWHERE = -1,
};

#define AY_HEX_EDGES ((AyHexCells)3 << AY_HEX_NEAR_EDGE)

typedef struct {
  int size;
  AySide to_move;
  AyHexCells stones[2]; /* by side */
} AyHexBoard;

typedef struct {
  char text[3];
} AyHexName;

static inline int ay_hex_cell(int column, int row) {
  return row * AY_HEX_STRIDE + column;
}

static inline int ay_hex_column(int cell) {
  return cell % AY_HEX_STRIDE;
}

static inline int ay_hex_row(int cell) {
  return cell / AY_HEX_STRIDE;
}

static inline AyHexCells ay_hex_only(int cell) {
  return (AyHexCells)1 << (cell & 63);
}

static inline gboolean ay_hex_has(AyHexCells cells, int cell) {
  return (cells & ay_hex_only(cell)) != 0;
}

static inline gboolean ay_hex_within(AyHexCells part, AyHexCells whole) {
  return (part & ~whole) == 0;
}

static inline int ay_hex_count(AyHexCells cells) {
  return __builtin_popcountll(cells);
}

/* The lowest cell of a set that is not empty. */
static inline int ay_hex_first(AyHexCells cells) {
  return __builtin_ctzll(cells);
}

/* Runs a statement with `cell` as each member of the set, which is read once. */
#define AY_HEX_EACH(cell, cells)                                                                             \
  for (gint64 cell##_rest = (gint64)(cells), cell; cell##_rest && (cell = ay_hex_first(cell##_rest), TRUE);  \
       cell##_rest &= cell##_rest - 1)

/* The cells and all that touch them. The result may reach off the board. */
static inline AyHexCells ay_hex_spread(AyHexCells cells) {
  const AyHexCells with_left = cells | cells >> 1, with_right = cells | cells << 1;
  return with_left | with_right | with_left << AY_HEX_STRIDE | with_right >> AY_HEX_STRIDE;
}

static inline AyHexCells ay_hex_around(int cell) {
  return ay_hex_spread(ay_hex_only(cell)) & ~ay_hex_only(cell);
}

/* The cells of `within` that can be reached from those of `seeds` without leaving it. */
static inline AyHexCells ay_hex_flood(AyHexCells seeds, AyHexCells within) {
  AyHexCells reached = seeds & within;
  for (AyHexCells before = 0; reached != before; reached = ay_hex_spread(reached) & within)
    before = reached;
  return reached;
}

AyHexCells ay_hex_all(int size);
AyHexCells ay_hex_empty(const AyHexBoard *board);
/* The row or column along AY_HEX_NEAR_EDGE or AY_HEX_FAR_EDGE. */
AyHexCells ay_hex_shore(int size, AySide side, int edge);
/* The cells after a half-turn of the board, which changes nothing in the game. */
AyHexCells ay_hex_turn(int size, AyHexCells cells);

/* Whether these stones join the side's edges. */
gboolean ay_hex_joins(int size, AySide side, AyHexCells stones);
/* Whether the side that has just moved has won. */
gboolean ay_hex_is_over(const AyHexBoard *board);
/* A shortest way through `within` from one of `starts` to one of `goals`. Returns its length, or 0. */
int ay_hex_route(AyHexCells starts, AyHexCells goals, AyHexCells within, int route[AY_HEX_MAX_CELLS]);
/* The same through the side's stones, from its near edge to its far one. */
int ay_hex_chain(const AyHexBoard *board, AySide side, int chain[AY_HEX_MAX_CELLS]);
AyHexBoard ay_hex_play(const AyHexBoard *board, int cell);

AyHexName ay_hex_name(int cell);
/* The names, with `separator` between them. */
char *ay_hex_names(AyHexCells cells, const char *separator);
/* Reads a name such as "c3" or "C3", or gives AY_HEX_NOWHERE. */
int ay_hex_parse(int size, const char *name);

/* The Hex board as sets of cells. Red, the first player, joins the first row to the last, and Blue joins
 * the first column to the last. */
#pragma once

#include "core/value.h"

__extension__ typedef unsigned __int128 AyHexWideCells;

/* Cell (column, row) is bit AY_HEX_STRIDE × row + column. The search is compiled a second time with
 * AY_HEX_NARROW, for the boards that fit one word: see solver/narrow.h. There the eighth column stays empty,
 * so shifts cannot wrap. */
#ifdef AY_HEX_NARROW
#include "puzzles/hex/rules/narrow-names.h"
typedef guint64 AyHexCells;
#define AY_HEX_FIRST_COLUMN G_GUINT64_CONSTANT(0x0101010101010101)
#define AY_HEX_WRAPS_LEFT ((AyHexCells)0)
#define AY_HEX_WRAPS_RIGHT ((AyHexCells)0)
#else
typedef AyHexWideCells AyHexCells;
#define AY_HEX_FIRST_COLUMN ((((AyHexCells)1 << AY_HEX_MAX_CELLS) - 1) / ((1U << AY_HEX_STRIDE) - 1))
#define AY_HEX_WRAPS_LEFT AY_HEX_FIRST_COLUMN
#define AY_HEX_WRAPS_RIGHT (AY_HEX_FIRST_COLUMN << (AY_HEX_STRIDE - 1))
#endif

enum {
  AY_HEX_MIN_SIZE = 2,
  AY_HEX_NARROW_SIZE = 7,
  AY_HEX_WIDE_SIZE = 11,
  AY_HEX_BITS = 8 * sizeof(AyHexCells),
  AY_HEX_MAX_SIZE = AY_HEX_BITS == 64 ? AY_HEX_NARROW_SIZE : AY_HEX_WIDE_SIZE,
  AY_HEX_MAX_CELLS = AY_HEX_MAX_SIZE * AY_HEX_MAX_SIZE,
  AY_HEX_STRIDE = AY_HEX_BITS == 64 ? AY_HEX_NARROW_SIZE + 1 : AY_HEX_WIDE_SIZE,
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
  char text[4];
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
  return (AyHexCells)1 << (cell & (AY_HEX_BITS - 1));
}

static inline gboolean ay_hex_has(AyHexCells cells, int cell) {
  return (cells & ay_hex_only(cell)) != 0;
}

static inline gboolean ay_hex_within(AyHexCells part, AyHexCells whole) {
  return (part & ~whole) == 0;
}

static inline int ay_hex_count(AyHexCells cells) {
  return __builtin_popcountll((guint64)cells) + __builtin_popcountll((guint64)((AyHexWideCells)cells >> 64));
}

/* The lowest cell of a set that is not empty. */
static inline int ay_hex_first(AyHexCells cells) {
  return (guint64)cells || AY_HEX_BITS == 64 ? __builtin_ctzll((guint64)cells)
                                             : 64 + __builtin_ctzll((guint64)((AyHexWideCells)cells >> 64));
}

/* Runs a statement with `cell` as each member of the set, which is read once. */
#define AY_HEX_EACH(cell, cells)                                                                             \
  for (AyHexCells cell##_rest = (cells); cell##_rest; cell##_rest = 0)                                       \
    for (int cell; cell##_rest && (cell = ay_hex_first(cell##_rest), TRUE); cell##_rest &= cell##_rest - 1)

/* The cells and all that touch them. The result may reach off the board. */
static inline AyHexCells ay_hex_spread(AyHexCells cells) {
  const AyHexCells with_left = cells | (cells & ~AY_HEX_WRAPS_LEFT) >> 1,
                   with_right = cells | (cells & ~AY_HEX_WRAPS_RIGHT) << 1;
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

/* Squares, and sets of them, as the rules and the tables both count them. */
#pragma once

#include "core/value.h"

#define AY_CHESS_FILES 8
#define AY_CHESS_SQUARES 64

/* Rank by rank: b1 follows a1, and a2 follows h1. */
typedef enum {
  AY_CHESS_NOWHERE = -1,
  AY_CHESS_A1,
  AY_CHESS_H8 = AY_CHESS_SQUARES - 1
} AyChessSquare;

typedef guint64 AyChessSquares; /* a set, with one bit for each square */

/* The side that may pass whenever it is not in check. A pass is a ply, and that side is never stalemated. */
typedef enum {
  AY_CHESS_PASSES_NONE,
  AY_CHESS_PASSES_WHITE,
  AY_CHESS_PASSES_BLACK
} AyChessPasses;

static inline AyChessSquare ay_chess_square(int file, int rank) {
  return rank * AY_CHESS_FILES + file;
}

static inline int ay_chess_file(AyChessSquare square) {
  return square % AY_CHESS_FILES;
}

static inline int ay_chess_rank(AyChessSquare square) {
  return square / AY_CHESS_FILES;
}

/* In steps of a king. */
static inline int ay_chess_distance(AyChessSquare a, AyChessSquare b) {
  return MAX(ABS(ay_chess_file(a) - ay_chess_file(b)), ABS(ay_chess_rank(a) - ay_chess_rank(b)));
}

static inline AyChessSquares ay_chess_only(AyChessSquare square) {
  return (AyChessSquares)1 << (square & (AY_CHESS_SQUARES - 1));
}

static inline gboolean ay_chess_has(AyChessSquares set, AyChessSquare square) {
  return (set & ay_chess_only(square)) != 0;
}

/* Takes the lowest square out of a set that is not empty. */
static inline AyChessSquare ay_chess_take(AyChessSquares *set) {
  const AyChessSquare square = __builtin_ctzll(*set);
  *set &= *set - 1;
  return square;
}

/* A set of placings of the two kings, and the squares that men attack, all as bits. */
#pragma once

#include "puzzles/chess/rules/moves.h"

/* By the white king's square, a set of squares for the black one. */
typedef struct {
  AyChessSquares rows[AY_CHESS_SQUARES];
} AyRacePlane;

#define AY_RACE_FILE_A G_GUINT64_CONSTANT(0x0101010101010101)
#define AY_RACE_FILE_H (AY_RACE_FILE_A << 7)

static inline AyChessSquares ay_race_sideways(AyChessSquares squares) {
  return (squares & ~AY_RACE_FILE_A) >> 1 | (squares & ~AY_RACE_FILE_H) << 1;
}

static inline AyChessSquares ay_race_ahead(AyChessSquares squares, AySide side) {
  return side == AY_CHESS_WHITE ? squares << AY_CHESS_FILES : squares >> AY_CHESS_FILES;
}

static inline AyChessSquares ay_race_pawn_attacks(AyChessSquares pawns, AySide side) {
  return ay_race_ahead(ay_race_sideways(pawns), side);
}

/* The squares one king's move away from some of these. */
static inline AyChessSquares ay_race_around(AyChessSquares squares) {
  const AyChessSquares beside = ay_race_sideways(squares), row = squares | beside;
  return beside | row << AY_CHESS_FILES | row >> AY_CHESS_FILES;
}

static inline gboolean ay_race_plane_has(const AyRacePlane *self, AyChessSquare white, AyChessSquare black) {
  return ay_chess_has(self->rows[white], black);
}

/* The placings from which a move of this side's king leads into the plane. */
void ay_race_pull(const AyRacePlane *self, AySide side, AyRacePlane *result);
/* Keeps the placings in which this side's king is on one of the squares. */
void ay_race_confine(AyRacePlane *self, AySide side, AyChessSquares squares);
/* Exchanges the two kings. */
void ay_race_transpose(AyRacePlane *self);

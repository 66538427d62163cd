/* A layout is a position without its kings. The solver treats all 4,096 placements of the kings at once, so
 * these are the rules of chess for layouts. */
#pragma once

#include "puzzles/chess/solver/tables/geometry.h"

enum {
  AY_LAYOUT_MAX_MEN = AY_TABLES_MAX_MEN - 2,
  AY_LAYOUT_MAX_MOVES = 27 * AY_LAYOUT_MAX_MEN,
  AY_STEPS_FROM_HOME = 5 /* those of a king on e1 or e8 */
};

typedef struct {
  int count;
  AyTablesMan men[AY_LAYOUT_MAX_MEN];
  AyChessSquares castling; /* the rooks that may still castle, which keeps their kings at home */
  AyChessSquares passer;   /* a pawn that has just made a double step, and stands beside an enemy pawn */
} AyLayout;

/* A move that changes the layout. A king's has its new square as both `from` and `to`. For any other man's,
 * the kings must keep off the path between the two. */
typedef struct {
  AyLayout after;
  AyChessSquare from, to;
  gboolean converts;   /* it captures, promotes, or gives up a right to castle */
  AyChessSquares room; /* if the king leaves its home: where the other king must be for that to be allowed */
} AyLayoutMove;

static inline AyChessSquares ay_home_rank(AySide side) {
  return (AyChessSquares)0xff << (side == AY_SIDE_FIRST ? 0 : 56);
}

static inline AyChessSquare ay_king_home(AySide side) {
  return ay_chess_square(4, side == AY_SIDE_FIRST ? 0 : 7);
}

AyChessSquares ay_men_occupy(const AyTablesMan *men, int count);
/* The squares of one side's men of one kind. */
AyChessSquares ay_layout_find(const AyLayout *self, AySide side, AyTablesKind kind);
/* Whether the man on that square is a pawn that could be taken en passant, had it just arrived. */
gboolean ay_layout_can_be_passer(const AyLayout *self, AyChessSquare square);

/* The placements of the kings that are legal with that side to move. */
void ay_layout_legal(const AyLayout *self, AySide to_move, AyPlane *legal);
/* How many of the moves are the king's: a capture of each enemy man, and with a right to castle also its
 * steps and its castlings. The number is the same throughout a table, as those that cannot be made have no
 * room. */
int ay_layout_king_moves(const AyLayout *self, AySide side);
/* Lists the king's moves first. Returns how many there are in all. */
int ay_layout_moves(const AyLayout *self, AySide side, AyLayoutMove *moves);

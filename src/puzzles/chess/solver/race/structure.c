#include "puzzles/chess/solver/race/structure.h"

#define LAST_RANKS G_GUINT64_CONSTANT(0xff000000000000ff)
#define SECOND_RANKS G_GUINT64_CONSTANT(0x00ff00000000ff00)

guint ay_race_pawns_hash(gconstpointer pawns) {
  const AyRacePawns *self = pawns;
  const guint64 golden = G_GUINT64_CONSTANT(0x9e3779b97f4a7c15),
                mixed = (self->pawns[0] ^ self->skipped >> 16) * golden;
  return (guint)((mixed ^ mixed >> 32 ^ self->pawns[1]) * golden >> 32);
}

gboolean ay_race_pawns_equal(gconstpointer a, gconstpointer b) {
  return memcmp(a, b, sizeof(AyRacePawns)) == 0;
}

static AyRaceExit move_pawn(AyRacePawns pawns, AySide side, AyChessSquares from, AyChessSquares to) {
  const AySide other = ay_side_other(side);
  pawns.pawns[side] ^= from | (to & ~LAST_RANKS);
  pawns.pawns[other] &= ~(to == pawns.skipped ? ay_race_ahead(to, other) : to);
  pawns.skipped = 0;
  return (AyRaceExit){pawns, .queen = to & LAST_RANKS, .crossed = to};
}

int ay_race_list_exits(AyRacePawns pawns, AySide side, AyRaceExit exits[AY_RACE_MAX_EXITS]) {
  const AySide other = ay_side_other(side);
  const AyChessSquares theirs = pawns.pawns[other], all = pawns.pawns[side] | theirs;
  /* The right to take en passant is only that of the side in whose way the skipping pawn stands. */
  if (!(ay_race_ahead(pawns.skipped, other) & theirs))
    pawns.skipped = 0;
  int count = 0;
  for (AyChessSquares rest = pawns.pawns[side]; rest;) {
    const AyChessSquares from = ay_chess_only(ay_chess_take(&rest)), step = ay_race_ahead(from, side) & ~all;
    const AyChessSquares leap = from & SECOND_RANKS ? ay_race_ahead(step, side) & ~all : 0;
    for (AyChessSquares goals = step | (ay_race_pawn_attacks(from, side) & (theirs | pawns.skipped)); goals;)
      exits[count++] = move_pawn(pawns, side, from, ay_chess_only(ay_chess_take(&goals)));
    if (!leap)
      continue;
    exits[count] = move_pawn(pawns, side, from, leap);
    exits[count].crossed |= step;
    exits[count++].next.skipped = ay_race_sideways(leap) & theirs ? step : 0;
  }
  for (AyChessSquares rest = theirs; rest;) {
    exits[count] =
        (AyRaceExit){{{pawns.pawns[0], pawns.pawns[1]}}, .taken = ay_chess_only(ay_chess_take(&rest))};
    exits[count].next.pawns[other] &= ~exits[count].taken;
    count++;
  }
  return count;
}

void ay_race_find_legal(AyRacePawns pawns, AySide to_move, AyRacePlane *legal) {
  const AyChessSquares free = ~(pawns.pawns[AY_CHESS_WHITE] | pawns.pawns[AY_CHESS_BLACK]);
  AyChessSquares homes[2] = {free, free};
  homes[ay_side_other(to_move)] &= ~ay_race_pawn_attacks(pawns.pawns[to_move], to_move);
  for (int king = 0; king < AY_CHESS_SQUARES; king++) {
    const AyChessSquares white = ay_chess_only(king);
    legal->rows[king] =
        homes[AY_CHESS_WHITE] & white ? homes[AY_CHESS_BLACK] & ~(white | ay_race_around(white)) : 0;
  }
}

/* The queen stands on a last rank, so five of her eight ways are all there are. */
static AyChessSquares queen_attacks(AyChessSquares queen, AySide back, AyChessSquares occupied) {
  AyChessSquares attacks = 0, left = queen, right = queen, straight = queen, left_back = queen,
                 right_back = queen;
  for (AyChessSquares open = ~occupied | queen; (left | right | straight | left_back | right_back) & open;) {
    left = (left & open & ~AY_RACE_FILE_A) >> 1;
    right = (right & open & ~AY_RACE_FILE_H) << 1;
    straight = ay_race_ahead(straight & open, back);
    left_back = ay_race_ahead((left_back & open & ~AY_RACE_FILE_A) >> 1, back);
    right_back = ay_race_ahead((right_back & open & ~AY_RACE_FILE_H) << 1, back);
    attacks |= left | right | straight | left_back | right_back;
  }
  return attacks;
}

typedef struct {
  const AyRaceExit *promotion;
  AySide promoter;
  AyRaceExit replies[AY_RACE_MAX_EXITS];
  int count;
} Promotion;

/* The squares for the defender's king on which one of the defender's pawns can move, or can promote. */
static AyChessSquares find_pawn_replies(const Promotion *self, AyChessSquares king, gboolean promoting) {
  const AyChessSquares queen = self->promotion->queen;
  AyChessSquares squares = 0;
  for (int i = 0; i < self->count; i++) {
    const AyRaceExit *reply = &self->replies[i];
    if (reply->taken || reply->crossed & king || (promoting && !reply->queen))
      continue;
    const AyChessSquares occupied = reply->next.pawns[0] | reply->next.pawns[1] | reply->queen | king;
    squares |= ~(reply->crossed | queen_attacks(queen, ay_side_other(self->promoter), occupied));
  }
  return squares;
}

/* The defender's king may be on any square at once; the promoter's is on one. Rows go by the promoter's king.
 */
static void judge_row(const Promotion *self, AyChessSquare square, const AyRaceResults *without,
                      AyRaceResults *results) {
  const AySide defender = ay_side_other(self->promoter);
  const AyChessSquares *pawns = self->promotion->next.pawns, queen = self->promotion->queen,
                       king = ay_chess_only(square);
  const AyChessSquares checks = queen_attacks(queen, defender, pawns[0] | pawns[1] | king);
  const AyChessSquares covered =
      checks | ay_race_around(king) | ay_race_pawn_attacks(pawns[self->promoter], self->promoter);
  const AyChessSquares legal = results->legal.rows[square] &= king == queen ? 0 : ~queen;
  AyChessSquares stalemates = legal & ~checks & ~ay_race_around(~covered & ~pawns[defender]);
  if (stalemates)
    stalemates &= ~find_pawn_replies(self, king, FALSE);
  const AyChessSquares takers = covered & queen ? 0 : ay_race_around(queen);
  const AyChessSquare taken = __builtin_ctzll(queen);
  const AyChessSquare white = self->promoter == AY_CHESS_WHITE ? square : taken,
                      black = self->promoter == AY_CHESS_WHITE ? taken : square;
  results->wins.rows[square] = ay_race_plane_has(&without->losses, white, black) ? legal & takers : 0;
  results->losses.rows[square] = legal & ~stalemates & ~find_pawn_replies(self, king, TRUE) &
                                 ~(ay_race_plane_has(&without->wins, white, black) ? 0 : takers);
}

void ay_race_judge_promotion(const AyRaceExit *exit, AySide promoter, const AyRaceResults *without,
                             AyRaceResults *results) {
  Promotion self = {exit, promoter};
  AyRacePlane *const planes[] = {&results->legal, &results->wins, &results->losses};
  self.count = ay_race_list_exits(exit->next, ay_side_other(promoter), self.replies);
  ay_race_find_legal(exit->next, ay_side_other(promoter), &results->legal);
  if (promoter == AY_CHESS_BLACK)
    ay_race_transpose(&results->legal);
  for (AyChessSquare square = 0; square < AY_CHESS_SQUARES; square++)
    judge_row(&self, square, without, results);
  for (gsize i = 0; i < G_N_ELEMENTS(planes) && promoter == AY_CHESS_BLACK; i++)
    ay_race_transpose(planes[i]);
}

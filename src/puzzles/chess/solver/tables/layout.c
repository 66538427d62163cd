#include "puzzles/chess/solver/tables/layout.h"

enum {
  NO_MAN = -1
};

AyChessSquares ay_men_occupy(const AyTablesMan *men, int count) {
  AyChessSquares occupied = 0;
  for (int i = 0; i < count; i++)
    occupied |= ay_chess_only(men[i].square);
  return occupied;
}

AyChessSquares ay_layout_find(const AyLayout *self, AySide side, AyTablesKind kind) {
  AyChessSquares found = 0;
  for (int i = 0; i < self->count; i++)
    if (self->men[i].side == side && self->men[i].kind == kind)
      found |= ay_chess_only(self->men[i].square);
  return found;
}

static int forward_of(AySide side) {
  return side == AY_SIDE_FIRST ? AY_CHESS_FILES : -AY_CHESS_FILES;
}

gboolean ay_layout_can_be_passer(const AyLayout *self, AyChessSquare square) {
  const int rank = ay_chess_rank(square);
  if (rank != 3 && rank != 4)
    return FALSE;
  const AySide side = rank == 3 ? AY_SIDE_FIRST : AY_SIDE_SECOND;
  const AyChessSquare skipped = square - forward_of(side);
  return ay_chess_has(ay_layout_find(self, side, AY_TABLES_PAWN), square) &&
         !ay_chess_has(ay_men_occupy(self->men, self->count), skipped) &&
         (ay_geometry.pawn[side][skipped] & ay_layout_find(self, ay_side_other(side), AY_TABLES_PAWN)) != 0;
}

static void keep_kings_home(const AyLayout *self, AyPlane *legal) {
  for (AyChessSquare king = 0; king < AY_CHESS_SQUARES; king++) {
    if (self->castling & ay_home_rank(AY_SIDE_FIRST) && king != ay_king_home(AY_SIDE_FIRST))
      legal->words[king] = 0;
    if (self->castling & ay_home_rank(AY_SIDE_SECOND))
      legal->words[king] &= ay_chess_only(ay_king_home(AY_SIDE_SECOND));
  }
}

void ay_layout_legal(const AyLayout *self, AySide to_move, AyPlane *legal) {
  const AyChessSquares occupied = ay_men_occupy(self->men, self->count);
  for (AyChessSquare king = 0; king < AY_CHESS_SQUARES; king++)
    legal->words[king] = ~(occupied | ay_geometry.king[king] | ay_chess_only(king));

  /* The waiting king may stand in a man's line only if the other king shields it. */
  for (int i = 0; i < self->count; i++) {
    const AyChessSquare square = self->men[i].square;
    legal->words[square] = 0;
    if (self->men[i].side != to_move)
      continue;
    AyChessSquares attacks = ay_geometry_attacks(&self->men[i], occupied);
    if (to_move == AY_SIDE_FIRST) {
      for (AyChessSquare king = 0; king < AY_CHESS_SQUARES; king++)
        legal->words[king] &= ~attacks | ay_geometry.beyond[square][king];
    } else {
      while (attacks) {
        const AyChessSquare king = ay_chess_take(&attacks);
        legal->words[king] &= ay_geometry.paths[ay_geometry.path[square][king]];
      }
    }
  }
  if (self->castling)
    keep_kings_home(self, legal);
}

/* Takes off the man on `taken`, if any, after putting man `index`, if any, on `to` as a `kind`. */
static void make_move(AyLayoutMove *move, const AyLayout *self, int index, AyTablesKind kind,
                      AyChessSquare to, AyChessSquare taken) {
  AyLayout *after = &move->after;
  move->from = index == NO_MAN ? to : self->men[index].square;
  move->to = to;
  move->room = 0;
  after->count = 0;
  after->passer = 0;
  after->castling = self->castling & ~ay_chess_only(move->from) & ~ay_chess_only(to);
  for (int i = 0; i < self->count; i++) {
    const AyTablesMan *man = &self->men[i];
    if (i == index)
      after->men[after->count++] = (AyTablesMan){kind, man->side, to};
    else if (man->square != taken)
      after->men[after->count++] = *man;
  }
  move->converts = index == NO_MAN || after->count < self->count || kind != self->men[index].kind ||
                   after->castling != self->castling;
}

static void move_king(AyLayoutMove *move, const AyLayout *self, AySide side, AyChessSquare to,
                      AyChessSquare taken) {
  make_move(move, self, NO_MAN, AY_TABLES_KING, to, taken);
  move->after.castling = self->castling & ~ay_home_rank(side);
  if (taken != AY_CHESS_NOWHERE)
    move->after.castling &= ~ay_chess_only(taken);
  move->room = ay_chess_has(ay_geometry.king[ay_king_home(side)], to) ? G_MAXUINT64 : 0;
}

/* The squares of the other king with which this side's king is not in check on that square. */
static AyChessSquares room_for(const AyPlane *waiting, AySide side, AyChessSquare square) {
  if (side == AY_SIDE_FIRST)
    return waiting->words[square];
  AyChessSquares room = 0;
  for (AyChessSquare king = 0; king < AY_CHESS_SQUARES; king++)
    room |= ay_chess_has(waiting->words[king], square) ? ay_chess_only(king) : 0;
  return room;
}

/* That the king's new square is safe is left to the layout afterwards, as for any move. */
static void castle(AyLayoutMove *move, const AyLayout *self, AySide side, AyChessSquare rook) {
  const AyChessSquare home = ay_king_home(side), crossed = rook > home ? home + 1 : home - 1;
  move_king(move, self, side, 2 * crossed - home, AY_CHESS_NOWHERE);
  const AyChessSquares between = ay_geometry.paths[ay_geometry.path[home][rook]];
  if (between & ay_men_occupy(self->men, self->count))
    return;
  AyPlane waiting;
  ay_layout_legal(&move->after, ay_side_other(side), &waiting);
  move->room = room_for(&waiting, side, home) & room_for(&waiting, side, crossed);
  for (int i = 0; i < self->count; i++)
    if (move->after.men[i].square == rook)
      move->after.men[i].square = crossed;
}

static int king_moves(const AyLayout *self, AySide side, AyLayoutMove *moves) {
  int count = 0;
  for (int i = 0; i < self->count; i++)
    if (self->men[i].side != side)
      move_king(&moves[count++], self, side, self->men[i].square, self->men[i].square);
  AyChessSquares rooks = self->castling & ay_home_rank(side);
  for (AyChessSquares steps = rooks ? ay_geometry.king[ay_king_home(side)] : 0; steps;)
    move_king(&moves[count++], self, side, ay_chess_take(&steps), AY_CHESS_NOWHERE);
  while (rooks)
    castle(&moves[count++], self, side, ay_chess_take(&rooks));
  return count;
}

int ay_layout_king_moves(const AyLayout *self, AySide side) {
  const int rights = __builtin_popcountll(self->castling & ay_home_rank(side));
  int count = rights ? AY_STEPS_FROM_HOME + rights : 0;
  for (int i = 0; i < self->count; i++)
    count += self->men[i].side != side;
  return count;
}

static int pawn_moves(const AyLayout *self, int index, AyChessSquares enemies, AyLayoutMove *moves) {
  const AyTablesMan *pawn = &self->men[index];
  const AyChessSquares empty = ~ay_men_occupy(self->men, self->count);
  const AyChessSquares attacks = ay_geometry.pawn[pawn->side][pawn->square];
  const int forward = forward_of(pawn->side);
  const int rank = pawn->side == AY_SIDE_FIRST ? pawn->square / 8 : 7 - pawn->square / 8;
  const AyChessSquares step = ay_chess_only(pawn->square + forward) & empty;
  int count = 0;

  for (AyChessSquares targets = step | (attacks & enemies); targets;) {
    const AyChessSquare to = ay_chess_take(&targets);
    if (rank < 6)
      make_move(&moves[count++], self, index, AY_TABLES_PAWN, to, to);
    else
      for (AyTablesKind kind = AY_TABLES_QUEEN; kind <= AY_TABLES_KNIGHT; kind++)
        make_move(&moves[count++], self, index, kind, to, to);
  }
  if (rank == 1 && step && ay_chess_has(empty, pawn->square + 2 * forward)) {
    AyLayoutMove *move = &moves[count++];
    make_move(move, self, index, AY_TABLES_PAWN, pawn->square + 2 * forward, AY_CHESS_NOWHERE);
    move->after.passer = ay_layout_can_be_passer(&move->after, move->to) ? ay_chess_only(move->to) : 0;
  }
  if (self->passer & enemies) {
    const AyChessSquare taken = __builtin_ctzll(self->passer);
    if (ay_chess_has(attacks, taken + forward))
      make_move(&moves[count++], self, index, AY_TABLES_PAWN, taken + forward, taken);
  }
  return count;
}

int ay_layout_moves(const AyLayout *self, AySide side, AyLayoutMove *moves) {
  const AyChessSquares occupied = ay_men_occupy(self->men, self->count);
  AyChessSquares enemies = 0;
  for (int i = 0; i < self->count; i++)
    enemies |= self->men[i].side != side ? ay_chess_only(self->men[i].square) : 0;
  int count = king_moves(self, side, moves);
  for (int i = 0; i < self->count; i++) {
    const AyTablesMan *man = &self->men[i];
    if (man->side != side)
      continue;
    if (man->kind == AY_TABLES_PAWN) {
      count += pawn_moves(self, i, enemies, moves + count);
      continue;
    }
    for (AyChessSquares targets = ay_geometry_attacks(man, occupied) & (enemies | ~occupied); targets;) {
      const AyChessSquare to = ay_chess_take(&targets);
      make_move(&moves[count++], self, i, man->kind, to, to);
    }
  }
  return count;
}

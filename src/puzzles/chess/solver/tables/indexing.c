#include "puzzles/chess/solver/tables/indexing.h"

#include <stdlib.h>

/* A table's id has a byte for each man, the first man lowest, and the passes in its top byte. A man's byte
 * holds its type above its class: a pawn's file, or 1 for a bishop on a light square. */
enum {
  CLASS_BITS = 3,
  SQUARE_BITS = 6,
  PASSES_SHIFT = 8 * AY_LAYOUT_MAX_MEN
};

/* Men are sorted by type. The first man is the one that symmetry confines to a corner of the board, so that
 * its moves need planes turned round and fetched from afar; the last man's moves stay closest in memory.
 * Pawns come first, as they decide the symmetry. Black's men come last, since Black is the defender, all of
 * whose moves are tried at every ply. */
static int type_of(const AyTablesMan *man) {
  return man->kind == AY_TABLES_PAWN ? 1 + (int)man->side
                                     : 3 + 4 * (int)man->side + (AY_TABLES_KNIGHT - (int)man->kind);
}

static int byte_of(AyTableId table, int index) {
  return (int)(table >> 8 * index & 0xff);
}

static AyTablesMan man_of(AyTableId table, int index) {
  const int type = byte_of(table, index) >> CLASS_BITS;
  return type < 3 ? (AyTablesMan){AY_TABLES_PAWN, type - 1}
                  : (AyTablesMan){AY_TABLES_KNIGHT - (type - 3) % 4, (type - 3) / 4};
}

static inline void order(int *low, int *high) {
  const int least = MIN(*low, *high);
  *high = MAX(*low, *high);
  *low = least;
}

static inline void sort(int values[AY_LAYOUT_MAX_MEN], int count) {
  G_STATIC_ASSERT(AY_LAYOUT_MAX_MEN == 3);
  if (count > 1)
    order(&values[0], &values[1]);
  if (count > 2) {
    order(&values[1], &values[2]);
    order(&values[0], &values[1]);
  }
}

static AyTableId table_under(const AyLayout *self, AySymmetry symmetry) {
  int bytes[AY_LAYOUT_MAX_MEN] = {0};
  for (int i = 0; i < self->count; i++) {
    const AyTablesMan *man = &self->men[i];
    const AyChessSquare square = ay_geometry.image[symmetry][man->square];
    const int class = man->kind == AY_TABLES_PAWN     ? square % 8
                      : man->kind == AY_TABLES_BISHOP ? (square + square / 8) % 2
                                                      : 0;
    bytes[i] = type_of(man) << CLASS_BITS | class;
  }
  sort(bytes, self->count);
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16;
}

AyTableId ay_layout_table(const AyLayout *self, AyChessPasses passes) {
  const AyTableId plain = table_under(self, AY_SYMMETRY_NONE);
  const AyTableId mirrored = table_under(self, AY_SYMMETRY_FLIP_FILES);
  return (GUINT32_SWAP_LE_BE(plain) < GUINT32_SWAP_LE_BE(mirrored) ? plain : mirrored) | passes
                                                                                             << PASSES_SHIFT;
}

AyLayoutKey ay_layout_key(const AyLayout *self, AySymmetry *symmetry) {
  int men[AY_LAYOUT_MAX_MEN] = {0}, symmetries = AY_SYMMETRIES;
  for (int i = 0; i < self->count; i++) {
    men[i] = type_of(&self->men[i]) << SQUARE_BITS | self->men[i].square;
    if (self->men[i].kind == AY_TABLES_PAWN)
      symmetries = AY_SYMMETRY_FLIP_FILES + 1;
  }
  sort(men, self->count);

  /* Men of one type are interchangeable, so their squares are put in order. */
  const gboolean first_twins = self->count > 1 && men[0] >> SQUARE_BITS == men[1] >> SQUARE_BITS;
  const gboolean last_twins = self->count > 2 && men[1] >> SQUARE_BITS == men[2] >> SQUARE_BITS;
  const int unused_bits = SQUARE_BITS * (AY_LAYOUT_MAX_MEN - self->count);
  int best = G_MAXINT;
  for (int each = 0; each < symmetries; each++) {
    const guint8 *image = ay_geometry.image[each];
    int first = image[men[0] & 63], second = image[men[1] & 63], third = image[men[2] & 63];
    if (first_twins)
      order(&first, &second);
    if (last_twins)
      order(&second, &third);
    if (first_twins && last_twins)
      order(&first, &second);
    const int key = (first << 2 * SQUARE_BITS | second << SQUARE_BITS | third) >> unused_bits;
    best = MIN(best, key * AY_SYMMETRIES + each);
  }
  *symmetry = best % AY_SYMMETRIES;
  return best / AY_SYMMETRIES | (self->en_passant ? 1 << SQUARE_BITS * self->count : 0);
}

AyLayout ay_layout_from_key(AyTableId table, AyLayoutKey key) {
  AyLayout layout = {.count = ay_table_men(table)};
  for (int i = layout.count - 1; i >= 0; i--, key >>= SQUARE_BITS) {
    layout.men[i] = man_of(table, i);
    layout.men[i].square = (int)(key % AY_CHESS_SQUARES);
  }
  layout.en_passant = key != 0;
  return layout;
}

static AyChessSquares occupied_by(const AyTablesMan *men, int count) {
  AyChessSquares occupied = 0;
  for (int i = 0; i < count; i++)
    occupied |= ay_chess_only(men[i].square);
  return occupied;
}

void ay_layout_legal(const AyLayout *self, AySide to_move, AyPlane *legal) {
  const AyChessSquares occupied = occupied_by(self->men, self->count);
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
}

/* Whether the layout is two enemy pawns side by side, just as after a double step by `side`. */
static gboolean allows_en_passant(const AyLayout *self, AySide side) {
  const AyTablesMan *a = &self->men[0], *b = &self->men[1];
  const int rank = side == AY_SIDE_FIRST ? 3 : 4;
  return self->count == 2 && a->kind == AY_TABLES_PAWN && b->kind == AY_TABLES_PAWN && a->side != b->side &&
         a->square / 8 == rank && b->square / 8 == rank && abs(a->square - b->square) == 1;
}

/* Takes off the man on `taken`, if any, after putting man `index`, if any, on `to` as a `kind`. */
static AyLayoutMove make_move(const AyLayout *self, int index, AyTablesKind kind, AyChessSquare to,
                              int taken) {
  AyLayoutMove move = {.from = index < 0 ? to : self->men[index].square, .to = to};
  for (int i = 0; i < self->count; i++) {
    const AyTablesMan *man = &self->men[i];
    if (i == index)
      move.after.men[move.after.count++] = (AyTablesMan){kind, man->side, to};
    else if (man->square != taken)
      move.after.men[move.after.count++] = *man;
  }
  move.converts = move.after.count < self->count || kind != self->men[index].kind;
  return move;
}

static int pawn_moves(const AyLayout *self, int index, AyChessSquares enemies, AyLayoutMove *moves) {
  const AyTablesMan *pawn = &self->men[index];
  const AyChessSquares empty = ~occupied_by(self->men, self->count);
  const gboolean white = pawn->side == AY_SIDE_FIRST;
  const int forward = white ? 8 : -8, rank = white ? pawn->square / 8 : 7 - pawn->square / 8;
  const AyChessSquares step = ay_chess_only(pawn->square + forward) & empty;
  int count = 0;

  for (AyChessSquares targets = step | (ay_geometry.pawn[pawn->side][pawn->square] & enemies); targets;) {
    const AyChessSquare to = ay_chess_take(&targets);
    if (rank < 6)
      moves[count++] = make_move(self, index, AY_TABLES_PAWN, to, to);
    else
      for (AyTablesKind kind = AY_TABLES_QUEEN; kind <= AY_TABLES_KNIGHT; kind++)
        moves[count++] = make_move(self, index, kind, to, to);
  }
  if (rank == 1 && step && ay_chess_only(pawn->square + 2 * forward) & empty) {
    AyLayoutMove *move = &moves[count++];
    *move = make_move(self, index, AY_TABLES_PAWN, pawn->square + 2 * forward, -1);
    move->after.en_passant = allows_en_passant(&move->after, pawn->side);
  }
  if (self->en_passant && allows_en_passant(self, ay_side_other(pawn->side))) {
    const AyChessSquare taken = ay_chess_take(&enemies);
    moves[count++] = make_move(self, index, AY_TABLES_PAWN, taken + forward, taken);
  }
  return count;
}

int ay_layout_moves(const AyLayout *self, AySide side, AyLayoutMove *moves) {
  const AyChessSquares occupied = occupied_by(self->men, self->count);
  AyChessSquares enemies = 0;
  int count = 0;
  for (int i = 0; i < self->count; i++) {
    const AyChessSquare square = self->men[i].square;
    if (self->men[i].side != side) {
      enemies |= ay_chess_only(square);
      moves[count++] = make_move(self, -1, AY_TABLES_KING, square, square);
    }
  }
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
      moves[count++] = make_move(self, i, man->kind, to, to);
    }
  }
  return count;
}

int ay_table_men(AyTableId table) {
  return (byte_of(table, 0) != 0) + (byte_of(table, 1) != 0) + (byte_of(table, 2) != 0);
}

int ay_table_men_of(AyTableId table, AySide side) {
  int count = 0;
  for (int i = 0; i < ay_table_men(table); i++)
    count += man_of(table, i).side == side;
  return count;
}

int ay_table_pawns(AyTableId table) {
  int count = 0;
  for (int i = 0; i < ay_table_men(table); i++)
    count += man_of(table, i).kind == AY_TABLES_PAWN;
  return count;
}

AyChessPasses ay_table_passes(AyTableId table) {
  return table >> PASSES_SHIFT;
}

AyLayoutKey ay_table_key_limit(AyTableId table) {
  return (ay_table_pawns(table) == 2 ? 2 : 1) << SQUARE_BITS * ay_table_men(table);
}

static gboolean men_fit(const AyTablesMan *men, int count) {
  for (int i = 0; i < count; i++)
    if (men[i].kind == AY_TABLES_PAWN && (men[i].square < 8 || men[i].square >= 56))
      return FALSE;
  return __builtin_popcountll(occupied_by(men, count)) == count;
}

/* Whether no symmetry takes the first man to a lower square, as holds in every least key. */
static gboolean first_man_least(const AyLayout *self) {
  const int square = self->men[0].square, file = square % 8;
  return file < 4 && (self->men[0].kind == AY_TABLES_PAWN || square / 8 <= file);
}

GArray *ay_table_keys(AyTableId table) {
  GArray *keys = g_array_new(FALSE, FALSE, sizeof(AyLayoutKey));
  const AyLayoutKey limit = ay_table_key_limit(table);
  const AyLayoutKey keys_per_square = 1 << SQUARE_BITS * MAX(ay_table_men(table) - 1, 0);
  for (AyLayoutKey key = 0; key < limit; key++) {
    const AyLayout layout = ay_layout_from_key(table, key);
    AySymmetry symmetry;
    if (!first_man_least(&layout))
      key += keys_per_square - 1;
    else if (men_fit(layout.men, layout.count) && ay_layout_table(&layout, ay_table_passes(table)) == table &&
             ay_layout_key(&layout, &symmetry) == key &&
             (!layout.en_passant || allows_en_passant(&layout, AY_SIDE_FIRST) ||
              allows_en_passant(&layout, AY_SIDE_SECOND)))
      g_array_append_val(keys, key);
  }
  return keys;
}

char *ay_table_name(AyTableId table) {
  static const char *const passes[] = {"", "-white-passes", "-black-passes"};
  GString *name = g_string_new(NULL);
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    g_string_append(name, side == AY_SIDE_FIRST ? "K" : "vK");
    for (int i = ay_table_men(table) - 1; i >= 0; i--) {
      const AyTablesMan man = man_of(table, i);
      const int class = byte_of(table, i) % (1 << CLASS_BITS);
      if (man.side != side)
        continue;
      g_string_append_c(name, "KQRBNP"[man.kind]);
      if (man.kind == AY_TABLES_PAWN || man.kind == AY_TABLES_BISHOP)
        g_string_append_c(name, (man.kind == AY_TABLES_PAWN ? "abcdefgh" : "dl")[class]);
    }
  }
  g_string_append(name, passes[ay_table_passes(table)]);
  return g_string_free(name, FALSE);
}

gboolean ay_address_valid(const AyTablesPosition *position) {
  if (position->count > AY_TABLES_MAX_MEN)
    return FALSE;
  int kings[2] = {0}, pawns = 0;
  AyChessSquares waiting_king = 0;
  for (int i = 0; i < position->count; i++) {
    const AyTablesMan *man = &position->men[i];
    if (man->square < 0 || man->square >= AY_CHESS_SQUARES)
      return FALSE;
    pawns += man->kind == AY_TABLES_PAWN;
    kings[man->side] += man->kind == AY_TABLES_KING;
    if (man->kind == AY_TABLES_KING && man->side != position->to_move)
      waiting_king = ay_chess_only(man->square);
  }
  if (kings[0] != 1 || kings[1] != 1 || !ay_tables_cover(position->count, pawns) ||
      !men_fit(position->men, position->count))
    return FALSE;

  const AyChessSquares occupied = occupied_by(position->men, position->count);
  for (int i = 0; i < position->count; i++)
    if (position->men[i].side == position->to_move &&
        ay_geometry_attacks(&position->men[i], occupied) & waiting_king)
      return FALSE;
  return TRUE;
}

AyTablesPosition ay_address_swap_colours(const AyTablesPosition *position) {
  AyTablesPosition twin = *position;
  const guint8 *flipped = ay_geometry.image[AY_SYMMETRY_FLIP_RANKS];
  for (int i = 0; i < twin.count; i++) {
    twin.men[i].side = ay_side_other(twin.men[i].side);
    twin.men[i].square = flipped[twin.men[i].square];
  }
  twin.to_move = ay_side_other(twin.to_move);
  twin.en_passant = twin.en_passant > 0 && twin.en_passant < AY_CHESS_SQUARES ? flipped[twin.en_passant] : 0;
  return twin;
}

AyAddress ay_address_of(const AyTablesPosition *position, AyChessPasses passes, gboolean swapped) {
  const AyTablesPosition seen = swapped ? ay_address_swap_colours(position) : *position;
  if (swapped && passes != AY_CHESS_PASSES_NONE)
    passes = passes == AY_CHESS_PASSES_WHITE ? AY_CHESS_PASSES_BLACK : AY_CHESS_PASSES_WHITE;

  AyAddress address = {.to_move = seen.to_move};
  AyLayout layout = {0};
  const AySide waiting = ay_side_other(seen.to_move);
  gboolean just_stepped = FALSE;
  for (int i = 0; i < seen.count; i++) {
    const AyTablesMan *man = &seen.men[i];
    if (man->kind == AY_TABLES_KING) {
      address.kings[man->side] = man->square;
    } else {
      layout.men[layout.count++] = *man;
      just_stepped |=
          man->side == waiting && man->square + (waiting == AY_SIDE_FIRST ? -8 : 8) == seen.en_passant;
    }
  }
  layout.en_passant = just_stepped && allows_en_passant(&layout, waiting);

  AySymmetry symmetry;
  address.table = ay_layout_table(&layout, passes);
  address.key = ay_layout_key(&layout, &symmetry);
  for (int side = 0; side < 2; side++)
    address.kings[side] = ay_geometry.image[symmetry][address.kings[side]];
  return address;
}

gboolean ay_address_prefers_swap(const AyTablesPosition *position) {
  enum {
    PER_MAN = 1 << 12 /* outweighs any difference in kinds */
  };
  int strength[2] = {0};
  for (int i = 0; i < position->count; i++)
    strength[position->men[i].side] += PER_MAN + (1 << (AY_TABLES_PAWN - position->men[i].kind));
  return strength[AY_SIDE_SECOND] > strength[AY_SIDE_FIRST];
}

#include "puzzles/chess/solver/tables/indexing.h"

/* A table's id has a byte for each man, the first man lowest. That byte holds the man's type above its class:
 * a pawn's file, or 1 for a bishop on a light square. The top byte holds the rest. */
enum {
  CLASS_BITS = 3,
  SQUARE_BITS = 6,
  PASSES_SHIFT = 8 * AY_LAYOUT_MAX_MEN,
  ASSUMPTION_SHIFT = PASSES_SHIFT + 2,
  CASTLING_SHIFT = ASSUMPTION_SHIFT + 2,
  CORNERS = 4
};

#define FILE_A 0x0101010101010101u
#define PAWN_RANKS 0x00ffffffffffff00u
#define QUEEN_SIDE 0x0f0f0f0f0f0f0f0fu
#define A1_D1_D4 0x00000000080c0e0fu

static const AyChessSquare corners[CORNERS] = {0, 7, 56, 63};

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

/* Its square is on the first rank, and has the man's class. */
static AyTablesMan man_of(AyTableId table, int index) {
  const int type = byte_of(table, index) >> CLASS_BITS, class = byte_of(table, index) % (1 << CLASS_BITS);
  return type < 3 ? (AyTablesMan){AY_TABLES_PAWN, type - 1, class}
                  : (AyTablesMan){AY_TABLES_KNIGHT - (type - 3) % 4, (type - 3) / 4, class};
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

static AyTableId men_under(const AyLayout *self, AySymmetry symmetry) {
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
  const AyTableId plain = men_under(self, AY_SYMMETRY_NONE);
  const AyTableId mirrored = self->castling ? plain : men_under(self, AY_SYMMETRY_FLIP_FILES);
  AyTableId table = GUINT32_SWAP_LE_BE(plain) < GUINT32_SWAP_LE_BE(mirrored) ? plain : mirrored;
  for (int i = 0; self->castling && i < CORNERS; i++)
    table |= (AyTableId)ay_chess_has(self->castling, corners[i]) << (CASTLING_SHIFT + i);
  return table | passes << PASSES_SHIFT;
}

/* Counts from 1 the place of the passer's square in the key. */
static AyLayoutKey passer_bits(const AyLayout *self, AyLayoutKey key, AySymmetry symmetry) {
  const AyLayoutKey square = ay_geometry.image[symmetry][__builtin_ctzll(self->passer)];
  int place = self->count;
  for (; key % AY_CHESS_SQUARES != square; key >>= SQUARE_BITS)
    place--;
  return (AyLayoutKey)place << SQUARE_BITS * self->count;
}

AyLayoutKey ay_layout_key(const AyLayout *self, AySymmetry *symmetry) {
  int men[AY_LAYOUT_MAX_MEN] = {0}, symmetries = self->castling ? 1 : AY_SYMMETRIES;
  for (int i = 0; i < self->count; i++) {
    men[i] = type_of(&self->men[i]) << SQUARE_BITS | self->men[i].square;
    if (self->men[i].kind == AY_TABLES_PAWN)
      symmetries = MIN(symmetries, AY_SYMMETRY_FLIP_FILES + 1);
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
  const AyLayoutKey key = best / AY_SYMMETRIES;
  return self->passer ? key | passer_bits(self, key, *symmetry) : key;
}

AyLayout ay_layout_from_key(AyTableId table, AyLayoutKey key) {
  AyLayout layout = ay_table_sample(table);
  for (int i = layout.count - 1; i >= 0; i--, key >>= SQUARE_BITS)
    layout.men[i].square = (int)(key % AY_CHESS_SQUARES);
  layout.passer = key ? ay_chess_only(layout.men[key - 1].square) : 0;
  return layout;
}

AyLayoutKey ay_key_without_passer(AyTableId table, AyLayoutKey key) {
  return key % (1 << SQUARE_BITS * ay_table_men(table));
}

int ay_table_men(AyTableId table) {
  return (byte_of(table, 0) != 0) + (byte_of(table, 1) != 0) + (byte_of(table, 2) != 0);
}

int ay_table_pawns(AyTableId table) {
  int count = 0;
  for (int i = 0; i < ay_table_men(table); i++)
    count += man_of(table, i).kind == AY_TABLES_PAWN;
  return count;
}

AyChessSquares ay_table_castling(AyTableId table) {
  AyChessSquares rooks = 0;
  for (AyChessSquares rights = table >> CASTLING_SHIFT; rights;)
    rooks |= ay_chess_only(corners[ay_chess_take(&rights)]);
  return rooks;
}

AyChessPasses ay_table_passes(AyTableId table) {
  return table >> PASSES_SHIFT & 3;
}

AyAssumption ay_table_assumption(AyTableId table) {
  return table >> ASSUMPTION_SHIFT & 3;
}

gboolean ay_table_is_large(AyTableId table) {
  return ay_table_has_five_men(table) && ay_table_pawns(table) <= 1 && !ay_table_castling(table);
}

gboolean ay_table_is_assumed(AyTableId table) {
  return ay_table_assumption(table) != AY_ASSUME_NOTHING && ay_table_is_large(table);
}

AyTableId ay_table_assuming(AyTableId table, AyAssumption assumption) {
  return ay_table_has_five_men(table) ? table | assumption << ASSUMPTION_SHIFT : table;
}

AyTableId ay_table_after(AyTableId table, const AyLayout *after) {
  return ay_table_assuming(ay_layout_table(after, ay_table_passes(table)), ay_table_assumption(table));
}

AyLayout ay_table_sample(AyTableId table) {
  AyLayout layout = {.count = ay_table_men(table), .castling = ay_table_castling(table)};
  for (int i = 0; i < layout.count; i++)
    layout.men[i] = man_of(table, i);
  return layout;
}

int ay_table_children(AyTableId table, AyTableId children[AY_TABLE_MAX_CHILDREN]) {
  const AyLayout layout = ay_table_sample(table);
  int count = 0;
  for (int i = 0; i < layout.count; i++) {
    AyLayout after = layout;
    AyTablesMan *man = &after.men[i];
    if (man->kind != AY_TABLES_PAWN)
      continue;
    man->square = ay_chess_square(man->square, man->side == AY_SIDE_FIRST ? 7 : 0);
    for (man->kind = AY_TABLES_QUEEN; man->kind <= AY_TABLES_KNIGHT; man->kind++)
      children[count++] = ay_table_after(table, &after);
  }
  /* A rook's move gives up its own right, and the king's those of its side. */
  for (AyChessSquares rooks = layout.castling; rooks;) {
    const AyChessSquare rook = ay_chess_take(&rooks);
    AyLayout after = layout;
    after.castling &= ~ay_chess_only(rook);
    children[count++] = ay_table_after(table, &after);
    after.castling &= ~ay_home_rank(ay_chess_rank(rook) == 0 ? AY_SIDE_FIRST : AY_SIDE_SECOND);
    children[count++] = ay_table_after(table, &after);
  }
  return count;
}

AyLayoutKey ay_table_key_limit(AyTableId table) {
  return (ay_table_pawns(table) >= 2 ? 4 : 1) << SQUARE_BITS * ay_table_men(table);
}

/* At least those on which a least key can have that man. Pawns of one side may come in any order. */
static AyChessSquares squares_for(AyTableId table, int index) {
  const AyLayout sample = ay_table_sample(table);
  const gboolean is_pawn = sample.men[index].kind == AY_TABLES_PAWN;
  const AyChessSquares files = ay_layout_find(&sample, sample.men[index].side, AY_TABLES_PAWN) * FILE_A;
  const AyChessSquares squares =
      is_pawn ? (files | ay_squares_pull_back(files, AY_SYMMETRY_FLIP_FILES)) & PAWN_RANKS : G_MAXUINT64;
  return index > 0 || sample.castling ? squares : squares & (is_pawn ? QUEEN_SIDE : A1_D1_D4);
}

static gboolean rooks_are_home(const AyLayout *self) {
  return !(self->castling &
           ~(ay_layout_find(self, AY_SIDE_FIRST, AY_TABLES_ROOK) & ay_home_rank(AY_SIDE_FIRST)) &
           ~(ay_layout_find(self, AY_SIDE_SECOND, AY_TABLES_ROOK) & ay_home_rank(AY_SIDE_SECOND)));
}

/* Tries the men from `index` on, on every square. `key` has the squares of those before. */
static void add_keys(GArray *keys, AyTableId table, AyLayout *layout, int index, AyLayoutKey key) {
  if (index < layout->count) {
    for (AyChessSquares squares = squares_for(table, index) & ~ay_men_occupy(layout->men, index); squares;) {
      layout->men[index].square = ay_chess_take(&squares);
      add_keys(keys, table, layout, index + 1, key << SQUARE_BITS | layout->men[index].square);
    }
    return;
  }
  AySymmetry symmetry;
  if ((layout->castling && !rooks_are_home(layout)) || ay_table_after(table, layout) != table ||
      ay_layout_key(layout, &symmetry) != key)
    return;
  g_array_append_val(keys, key);
  for (int i = 0; i < layout->count; i++)
    if (layout->men[i].kind == AY_TABLES_PAWN && ay_layout_can_be_passer(layout, layout->men[i].square))
      g_array_append_vals(keys, &(AyLayoutKey){key | (i + 1) << SQUARE_BITS * layout->count}, 1);
}

static int compare_keys(gconstpointer a, gconstpointer b) {
  return (int)*(const AyLayoutKey *)a - (int)*(const AyLayoutKey *)b;
}

void ay_keys_sort(GArray *keys) {
  g_array_sort(keys, compare_keys);
}

GArray *ay_table_keys(AyTableId table) {
  GArray *keys = g_array_new(FALSE, FALSE, sizeof(AyLayoutKey));
  AyLayout layout = ay_table_sample(table);
  add_keys(keys, table, &layout, 0, 0);
  if (ay_table_pawns(table) >= 2)
    ay_keys_sort(keys);
  return keys;
}

char *ay_table_name(AyTableId table) {
  static const char *const passes[] = {"", "-white-passes", "-black-passes"};
  static const char *const assumptions[] = {"", "-white-bound", "-black-bound"};
  GString *name = g_string_new(NULL);
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    g_string_append(name, side == AY_SIDE_FIRST ? "K" : "vK");
    for (int i = ay_table_men(table) - 1; i >= 0; i--) {
      const AyTablesMan man = man_of(table, i);
      if (man.side != side)
        continue;
      g_string_append_c(name, "KQRBNP"[man.kind]);
      if (man.kind == AY_TABLES_PAWN || man.kind == AY_TABLES_BISHOP)
        g_string_append_c(name, (man.kind == AY_TABLES_PAWN ? "abcdefgh" : "dl")[man.square]);
    }
  }
  for (AyChessSquares rooks = ay_table_castling(table); rooks;) {
    const AyChessSquare rook = ay_chess_take(&rooks);
    g_string_append_printf(name, "-castles-%c%d", 'a' + ay_chess_file(rook), 1 + ay_chess_rank(rook));
  }
  g_string_append(name, passes[ay_table_passes(table)]);
  g_string_append(name, assumptions[ay_table_assumption(table)]);
  return g_string_free(name, FALSE);
}

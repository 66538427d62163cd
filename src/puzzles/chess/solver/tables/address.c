#include "puzzles/chess/solver/tables/address.h"

/* The rooks that stand, with their king, where castling needs them. */
static AyChessSquares rooks_at_home(const AyTablesPosition *position) {
  const AyChessSquares corners = 0x8100000000000081u;
  AyChessSquares rooks = 0, ranks = 0;
  for (const AyTablesMan *man = position->men; man < position->men + position->count; man++) {
    if (man->kind == AY_TABLES_ROOK)
      rooks |= ay_chess_only(man->square) & ay_home_rank(man->side);
    if (man->kind == AY_TABLES_KING && man->square == ay_king_home(man->side))
      ranks |= ay_home_rank(man->side);
  }
  return rooks & ranks & corners;
}

gboolean ay_address_valid(const AyTablesPosition *position) {
  if (position->count > AY_TABLES_MAX_MEN)
    return FALSE;
  int kings[2] = {0};
  AyChessSquares waiting_king = 0;
  for (int i = 0; i < position->count; i++) {
    const AyTablesMan *man = &position->men[i];
    if (man->square < 0 || man->square >= AY_CHESS_SQUARES ||
        (man->kind == AY_TABLES_PAWN && ay_chess_rank(man->square) % 7 == 0))
      return FALSE;
    kings[man->side] += man->kind == AY_TABLES_KING;
    if (man->kind == AY_TABLES_KING && man->side != position->to_move)
      waiting_king = ay_chess_only(man->square);
  }
  const AyChessSquares occupied = ay_men_occupy(position->men, position->count);
  if (kings[0] != 1 || kings[1] != 1 || __builtin_popcountll(occupied) != position->count ||
      position->castling & ~rooks_at_home(position))
    return FALSE;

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
  twin.castling = ay_squares_pull_back(twin.castling, AY_SYMMETRY_FLIP_RANKS);
  return twin;
}

/* Takes back each promotion that the waiting side can just have made without a capture. */
static void find_parents(AyAddress *address, const AyLayout *layout) {
  const AySide waiting = ay_side_other(address->to_move);
  for (int i = 0; i < layout->count; i++) {
    AyLayout before = *layout;
    AyTablesMan *man = &before.men[i];
    if (man->side != waiting || !ay_chess_has(ay_home_rank(address->to_move), man->square))
      continue;
    man->kind = AY_TABLES_PAWN;
    man->square += waiting == AY_SIDE_FIRST ? -AY_CHESS_FILES : AY_CHESS_FILES;
    if (!ay_chess_has(ay_men_occupy(layout->men, layout->count), man->square))
      address->parents[address->parent_count++] = ay_table_after(address->table, &before);
  }
}

AyAddress ay_address_of(const AyTablesPosition *position, AyChessPasses passes, gboolean swapped) {
  const AyTablesPosition seen = swapped ? ay_address_swap_colours(position) : *position;
  if (swapped && passes != AY_CHESS_PASSES_NONE)
    passes = passes == AY_CHESS_PASSES_WHITE ? AY_CHESS_PASSES_BLACK : AY_CHESS_PASSES_WHITE;

  AyAddress address = {.to_move = seen.to_move};
  AyLayout layout = {.castling = seen.castling};
  for (const AyTablesMan *man = seen.men; man < seen.men + seen.count; man++) {
    if (man->kind == AY_TABLES_KING)
      address.kings[man->side] = man->square;
    else
      layout.men[layout.count++] = *man;
  }
  const gboolean white_waits = seen.to_move == AY_SIDE_SECOND;
  const AyChessSquare passer = seen.en_passant + (white_waits ? AY_CHESS_FILES : -AY_CHESS_FILES);
  if (ay_chess_rank(passer) == (white_waits ? 3 : 4) && ay_layout_can_be_passer(&layout, passer))
    layout.passer = ay_chess_only(passer);

  AySymmetry symmetry;
  address.table = ay_layout_table(&layout, passes);
  address.key = ay_layout_key(&layout, &symmetry);
  for (int side = 0; side < 2; side++)
    address.kings[side] = ay_geometry.image[symmetry][address.kings[side]];
  if (ay_table_has_five_men(address.table) && !layout.passer)
    find_parents(&address, &layout);
  return address;
}

AyAddress ay_address_assuming(const AyAddress *self, AyAssumption assumption) {
  AyAddress address = *self;
  address.table = ay_table_assuming(address.table, assumption);
  for (int i = 0; i < address.parent_count; i++)
    address.parents[i] = ay_table_assuming(address.parents[i], assumption);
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

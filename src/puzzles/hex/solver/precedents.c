#include "puzzles/hex/solver/precedents.h"

#include "puzzles/hex/solver/carriers.h"

void ay_hex_precedents_use(AyHexPrecedents *self, int size) {
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND && size != self->size; side++)
    self->links[side].added = self->threats[side].added = 0;
  self->size = size;
}

/* Whether the other stones, and the edges, join all that this one joins. */
static gboolean is_spare(int stone, AyHexCells others, AyHexCells carrier, const AyHexCells shores[2]) {
  const AyHexCells around = ay_hex_around(stone), cells = around & carrier;
  const AyHexCells seed = around & others & -(around & others);
  AyHexCells group = ay_hex_flood(seed, others), shore = 0;
  for (int edge = 0; edge < 2; edge++) {
    if (ay_hex_has(shores[edge], stone) && seed && !(group & shores[edge]))
      return FALSE;
    if (ay_hex_has(shores[edge], stone) || group & shores[edge])
      shore |= shores[edge];
  }
  group = ay_hex_flood(group | shore, others);
  if (group | shore)
    return ay_hex_within(around & others, group) && ay_hex_within(cells, ay_hex_spread(group) | shore);
  AY_HEX_EACH (cell, cells)
    if (!ay_hex_within(cells, ay_hex_spread(ay_hex_only(cell))))
      return FALSE;
  return TRUE;
}

/* The fewer stones a proof names, the more positions it fits. */
static AyHexCells needed_stones(const AyHexBoard *board, AySide winner, AyHexCells carrier) {
  const AyHexCells shores[2] = {ay_hex_shore(board->size, winner, AY_HEX_NEAR_EDGE),
                                ay_hex_shore(board->size, winner, AY_HEX_FAR_EDGE)};
  AyHexCells stones = ay_hex_flood(ay_hex_spread(carrier), board->stones[winner]);
  for (AyHexCells before = 0; stones != before;) {
    before = stones;
    AY_HEX_EACH (stone, stones)
      if (is_spare(stone, stones & ~ay_hex_only(stone), carrier, shores))
        stones &= ~ay_hex_only(stone);
  }
  return stones;
}

void ay_hex_precedents_add(AyHexPrecedents *self, const AyHexBoard *board, const AyHexNode *solved) {
  const gboolean mover_wins = solved->to_win == 0;
  const AySide winner = mover_wins ? board->to_move : ay_side_other(board->to_move);
  if (ay_hex_joins(board->size, winner, board->stones[winner]))
    return;
  AyHexShelf *shelf = mover_wins ? &self->threats[winner] : &self->links[winner];
  const gsize slot = shelf->added++ % AY_HEX_MAX_PRECEDENTS;
  shelf->stones[slot] = needed_stones(board, winner, solved->carrier);
  shelf->cells[slot] = shelf->stones[slot] | solved->carrier;
  /* A carrier may have shed the move that was found, if another wins without it. */
  const gboolean has_key =
      mover_wins && solved->best != AY_HEX_NOWHERE && ay_hex_has(solved->carrier, solved->best);
  shelf->keys[slot] = has_key ? solved->best : AY_HEX_NOWHERE;
}

static void add_match(AyHexMatches *matches, AyHexCells carrier, int key) {
  if (ay_hex_has_part(matches->carriers, matches->count, carrier))
    return;
  if (!matches->count || ay_hex_count(carrier) < ay_hex_count(matches->smallest)) {
    matches->smallest = carrier;
    matches->key = key;
  }
  matches->count = ay_hex_drop_wholes(matches->carriers, 0, matches->count, carrier);
  if (matches->count < AY_HEX_MAX_MATCHES)
    matches->carriers[matches->count++] = carrier;
}

/* Moves `read` past the next proof that has none of the loser's cells. Returns its slot, or -1. */
static inline int next_clear(const AyHexShelf *shelf, guint64 *read, AyHexCells lost) {
  for (guint64 i = MAX(*read, shelf->added - MIN(shelf->added, AY_HEX_MAX_PRECEDENTS)); i < shelf->added;
       i++) {
    if (G_UNLIKELY(!(shelf->cells[i % AY_HEX_MAX_PRECEDENTS] & lost))) {
      *read = i + 1;
      return (int)(i % AY_HEX_MAX_PRECEDENTS);
    }
  }
  *read = shelf->added;
  return -1;
}

void ay_hex_precedents_find(const AyHexPrecedents *self, const AyHexBoard *board, AySide winner,
                            AyHexBookmark *bookmark, AyHexMatches *links, AyHexMatches *threats) {
  const AyHexCells lost = board->stones[ay_side_other(winner)], empty = ay_hex_empty(board);
  links->count = threats->count = 0;
  const AyHexShelf *shelf = &self->links[winner];
  for (int slot; (slot = next_clear(shelf, &bookmark->links[winner], lost)) >= 0;) {
    const AyHexCells missing = shelf->stones[slot] & empty;
    if (!(missing & (missing - 1)))
      add_match(missing ? threats : links, shelf->cells[slot] & empty,
                missing ? ay_hex_first(missing) : AY_HEX_NOWHERE);
  }
  shelf = &self->threats[winner];
  for (int slot; (slot = next_clear(shelf, &bookmark->threats[winner], lost)) >= 0;) {
    const int key = (int)shelf->keys[slot];
    const gboolean is_played = key != AY_HEX_NOWHERE && !ay_hex_has(empty, key);
    if (!(shelf->stones[slot] & empty))
      add_match(is_played ? links : threats, shelf->cells[slot] & empty, is_played ? AY_HEX_NOWHERE : key);
  }
}

#include "puzzles/chess/solver/tables/entrance.h"

/* Whether that side can leave the table without a capture. */
static gboolean can_leave(const AyLayout *layout, AySide side) {
  const AyChessSquares seventh_rank = side == AY_SIDE_FIRST ? 0x00ff000000000000u : 0xff00u;
  return ((ay_layout_find(layout, side, AY_TABLES_PAWN) & seventh_rank) |
          (layout->castling & ay_home_rank(side))) != 0;
}

guint8 *ay_entrance_find(const AyGraphTable *table, AyTableId parent) {
  guint8 *sides = g_new0(guint8, table->keys->len);
  g_autoptr(GArray) keys = ay_table_keys(parent);
  for (guint i = 0; i < keys->len; i++) {
    const AyLayout layout = ay_layout_from_key(parent, g_array_index(keys, AyLayoutKey, i));
    for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
      AyLayoutMove moves[AY_LAYOUT_MAX_MOVES];
      const int count = can_leave(&layout, side) ? ay_layout_moves(&layout, side, moves) : 0;
      for (const AyLayoutMove *move = moves; move < moves + count; move++) {
        AySymmetry symmetry;
        if (move->converts && ay_table_after(parent, &move->after) == table->id)
          sides[ay_graph_table_index(table, ay_layout_key(&move->after, &symmetry))] |=
              1 << ay_side_other(side);
      }
    }
  }
  return sides;
}

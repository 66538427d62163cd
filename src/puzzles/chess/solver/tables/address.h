/* Where the value of a position is kept. */
#pragma once

#include "puzzles/chess/solver/tables/indexing.h"

typedef struct {
  AyTableId table;
  AyLayoutKey key;
  AySide to_move;
  int kings[2];
  /* The tables from which a promotion leads here, since an entrance from one of them has the value too. */
  AyTableId parents[AY_LAYOUT_MAX_MEN];
  int parent_count;
} AyAddress;

/* Whether the position is legal, and has few enough men. */
gboolean ay_address_valid(const AyTablesPosition *position);
/* The address of a valid position, or with `swapped` that of its twin with the colours exchanged. */
AyAddress ay_address_of(const AyTablesPosition *position, AyChessPasses passes, gboolean swapped);
/* The same position's address under an assumption. */
AyAddress ay_address_assuming(const AyAddress *self, AyAssumption assumption);
/* Whether the twin is the one to build, so that White has the stronger men. */
gboolean ay_address_prefers_swap(const AyTablesPosition *position);
AyTablesPosition ay_address_swap_colours(const AyTablesPosition *position);

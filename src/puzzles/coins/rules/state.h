/* A position of the coin game. It holds its last coin, and leads back to the earlier ones. */
#pragma once

#include "puzzles/coins/rules/geometry.h"

typedef struct AyCoinsState AyCoinsState;
struct AyCoinsState {
  AyCoinsTable table;
  int count;
  AyCoinsSpot coin;             /* unless the count is 0 */
  const AyCoinsState *previous; /* which outlives this one; NULL on an empty table */
  gboolean room_left;
  AyCoinsSpot witness; /* a free place, if there is room left */
};

AyCoinsState *ay_coins_state_new(AyCoinsTable table, GError **error);
AyCoinsState *ay_coins_state_play(const AyCoinsState *self, AyCoinsSpot spot, GError **error);

/* Whether a coin may go there; if not, the error says why. */
gboolean ay_coins_is_legal(const AyCoinsState *self, AyCoinsSpot spot, GError **error);
/* The state that ends with the latest coin that one at this place would touch, or NULL. */
const AyCoinsState *ay_coins_find_touched(const AyCoinsState *self, AyCoinsSpot spot);
/* All the coins, in the order of play. */
AyCoinsSpot *ay_coins_list(const AyCoinsState *self);

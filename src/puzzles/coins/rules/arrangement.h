/* A table with its coins and the room that they leave. It changes in place, so whole games are cheap. */
#pragma once

#include "puzzles/coins/rules/room.h"
#include "puzzles/coins/rules/state.h"

typedef struct {
  AyCoinsTable table;
  GArray *coins;  /* of AyCoinsSpot, in the order of play */
  GArray *single; /* those without a twin; a coin in the centre is its own */
  AyCoinsRoom *room;
} AyCoinsArrangement;

AyCoinsArrangement ay_coins_arrangement_of(const AyCoinsState *state);
void ay_coins_arrangement_clear(AyCoinsArrangement *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyCoinsArrangement, ay_coins_arrangement_clear)

/* The place must be free. */
void ay_coins_arrangement_add(AyCoinsArrangement *self, AyCoinsSpot spot);
/* The canonical texts of the first `count` moves, with spaces between them. */
char *ay_coins_arrangement_moves(const AyCoinsArrangement *self, guint count);

static inline AyCoinsSpot ay_coins_nth(const GArray *spots, guint index) {
  return g_array_index(spots, AyCoinsSpot, index);
}

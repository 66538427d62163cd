/* The room left: every place where a coin may still go, kept exactly as runs along each row of the grid. */
#pragma once

#include "puzzles/coins/rules/geometry.h"

typedef struct AyCoinsRoom AyCoinsRoom;

/* The free places from `first` to `last` in one row. */
typedef struct {
  int y, first, last;
} AyCoinsRun;

int ay_coins_compare_runs(gconstpointer first, gconstpointer second);
/* How far a disc with this squared radius reaches along the row `dy` from its centre; -1 if it misses. The
 * root is exact, as the numbers are far below 2⁵². */
int ay_coins_half_chord(gint64 quadrance, int dy);

/* The room on an empty table. */
AyCoinsRoom *ay_coins_room_new(AyCoinsTable table);
void ay_coins_room_free(AyCoinsRoom *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyCoinsRoom, ay_coins_room_free)

/* Removes the places that a new coin blocks. It must touch no earlier one. */
void ay_coins_room_take(AyCoinsRoom *self, AyCoinsSpot coin);

/* The number of free places. */
int ay_coins_room_size(const AyCoinsRoom *self);
gboolean ay_coins_room_has(const AyCoinsRoom *self, AyCoinsSpot spot);
/* Of AyCoinsRun, upwards and then from left to right. */
GArray *ay_coins_room_runs(const AyCoinsRoom *self);
/* The free place with this index, which is below the size. */
AyCoinsSpot ay_coins_room_at(const AyCoinsRoom *self, int index);
/* Every free place is as likely. There must be one. */
AyCoinsSpot ay_coins_room_pick(const AyCoinsRoom *self, GRand *random);
/* Moves `spot` to the nearest free place, if there is one within `reach`. */
gboolean ay_coins_room_snap(const AyCoinsRoom *self, AyCoinsSpot *spot, int reach);

/* Whether a coin would block every free place within `reach` of the table's centre. */
gboolean ay_coins_room_blocked_by(const AyCoinsRoom *self, AyCoinsSpot coin, int reach);
/* Tries the free place nearest the middle of the room, and says whether a coin there leaves no room. */
gboolean ay_coins_room_find_last(const AyCoinsRoom *self, AyCoinsSpot *last);

/* A reach that takes in any table from any place on it. */
#define AY_COINS_EVERYWHERE (3 * AY_COINS_UNIT)

#include "puzzles/coins/rules/state.h"

#include "core/error.h"
#include "core/text.h"
#include "puzzles/coins/rules/room.h"

/* The room is worked out only when a coin blocks the witness. The new one comes from the middle of the list
 * of free places, so that even a table filled row by row seldom loses it. */
static void find_witness(AyCoinsState *self) {
  AyCoinsRoom *room = ay_coins_room_new(self->table);
  for (const AyCoinsState *each = self; each->count > 0; each = each->previous)
    ay_coins_room_take(room, each->coin);
  self->room_left = ay_coins_room_size(room) > 0;
  if (self->room_left)
    self->witness = ay_coins_room_at(room, ay_coins_room_size(room) / 2);
  ay_coins_room_free(room);
}

AyCoinsState *ay_coins_state_new(AyCoinsTable table, GError **error) {
  AyCoinsState self = {.table = table};
  find_witness(&self);
  if (self.room_left)
    return g_memdup2(&self, sizeof self);
  ay_refuse(error, _("radius: a coin this large does not fit on this table"));
  return NULL;
}

AyCoinsState *ay_coins_state_play(const AyCoinsState *self, AyCoinsSpot spot, GError **error) {
  if (!ay_coins_is_legal(self, spot, error))
    return NULL;
  AyCoinsState next = {self->table, self->count + 1, spot, self, TRUE, self->witness};
  if (ay_coins_touch(self->table, spot, self->witness))
    find_witness(&next);
  return g_memdup2(&next, sizeof next);
}

gboolean ay_coins_is_legal(const AyCoinsState *self, AyCoinsSpot spot, GError **error) {
  if (!ay_coins_within_edge(self->table, spot))
    return ay_refuse(error, _("the coin would not lie wholly on the table"));
  if (ay_coins_quadrance(spot, AY_COINS_CENTRE) <= ay_coins_hole_reach(self->table))
    return ay_refuse(error, _("the coin would hang over the hole"));
  const AyCoinsState *touched = ay_coins_find_touched(self, spot);
  return !touched || ay_refuse(error, _("the coin would touch coin %d"), touched->count);
}

const AyCoinsState *ay_coins_find_touched(const AyCoinsState *self, AyCoinsSpot spot) {
  for (; self->count > 0; self = self->previous)
    if (ay_coins_touch(self->table, self->coin, spot))
      return self;
  return NULL;
}

AyCoinsSpot *ay_coins_list(const AyCoinsState *self) {
  AyCoinsSpot *coins = g_new(AyCoinsSpot, self->count);
  for (; self->count > 0; self = self->previous)
    coins[self->count - 1] = self->coin;
  return coins;
}

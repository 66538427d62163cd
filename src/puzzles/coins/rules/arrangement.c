#include "puzzles/coins/rules/arrangement.h"

AyCoinsArrangement ay_coins_arrangement_of(const AyCoinsState *state) {
  AyCoinsArrangement self = {state->table, g_array_new(FALSE, FALSE, sizeof(AyCoinsSpot)),
                             g_array_new(FALSE, FALSE, sizeof(AyCoinsSpot)), ay_coins_room_new(state->table)};
  g_autofree AyCoinsSpot *coins = ay_coins_list(state);
  for (int i = 0; i < state->count; i++)
    ay_coins_arrangement_add(&self, coins[i]);
  return self;
}

void ay_coins_arrangement_clear(AyCoinsArrangement *self) {
  g_clear_pointer(&self->coins, g_array_unref);
  g_clear_pointer(&self->single, g_array_unref);
  g_clear_pointer(&self->room, ay_coins_room_free);
}

void ay_coins_arrangement_add(AyCoinsArrangement *self, AyCoinsSpot spot) {
  g_assert(ay_coins_room_has(self->room, spot));
  g_array_append_val(self->coins, spot);
  ay_coins_room_take(self->room, spot);
  for (guint i = 0; i < self->single->len; i++) {
    if (ay_coins_same(ay_coins_nth(self->single, i), ay_coins_twin(spot))) {
      g_array_remove_index_fast(self->single, i);
      return;
    }
  }
  if (!ay_coins_same(spot, AY_COINS_CENTRE))
    g_array_append_val(self->single, spot);
}

char *ay_coins_arrangement_moves(const AyCoinsArrangement *self, guint count) {
  GString *moves = g_string_new(NULL);
  for (guint i = 0; i < count; i++) {
    g_autofree char *move = ay_coins_spot_format(ay_coins_nth(self->coins, i));
    g_string_append_printf(moves, "%s%s", i ? " " : "", move);
  }
  return g_string_free(moves, FALSE);
}

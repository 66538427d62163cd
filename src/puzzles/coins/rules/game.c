#include "puzzles/coins/rules/game.h"

#include "puzzles/coins/rules/arrangement.h"

gpointer ay_coins_start(const AyParams *settings, GError **error) {
  return ay_coins_state_new(ay_coins_table(settings), error);
}

gboolean ay_coins_outcome(const AyPosition *position, AyValue *value) {
  const AyCoinsState *state = position->state;
  if (!state->room_left)
    *value = ay_value_distance(AY_RESULT_LOSS, 0);
  return !state->room_left;
}

gpointer ay_coins_apply(const AyPosition *position, const char *move, char **canonical, GError **error) {
  AyCoinsSpot spot;
  if (!ay_coins_spot_parse(move, &spot, error))
    return NULL;
  *canonical = ay_coins_spot_format(spot);
  return ay_coins_state_play(position->state, spot, error);
}

/* A comma belongs to its move, with any spaces round it. */
GStrv ay_coins_split_moves(const AyPosition *from, const char *text) {
  g_auto(GStrv) parts = g_strsplit(text, ",", -1);
  for (gsize i = 0; parts[i]; i++)
    g_strstrip(parts[i]);
  g_autofree char *tight = g_strjoinv(",", parts);
  return ay_text_words(tight, ";");
}

char *ay_coins_random_move(const AyPosition *position, GRand *random) {
  g_auto(AyCoinsArrangement) arrangement = ay_coins_arrangement_of(position->state);
  return ay_coins_spot_format(ay_coins_room_pick(arrangement.room, random));
}

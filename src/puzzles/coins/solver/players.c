#include "puzzles/coins/solver/players.h"

#include "puzzles/coins/solver/words.h"

char *ay_coins_play_by_rule(const AyPosition *position, const char *id, GRand *random, char **remark) {
  const AyCoinsState *state = position->state;
  g_auto(AyCoinsArrangement) arrangement = ay_coins_arrangement_of(state);
  gboolean failed;
  const AyCoinsSpot spot = ay_coins_choose(&arrangement, ay_coins_player(id), random, &failed);
  if (failed)
    *remark = ay_coins_tell_failure(state, ay_coins_copy(ay_coins_player(id), state->coin));
  return ay_coins_spot_format(spot);
}

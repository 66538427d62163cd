#include "puzzles/coins/solver/values.h"

#include "core/opponent.h"

enum {
  RESISTING_TRIES = 6
};

static AyCoinsProof proof_of(AyCoinsReason reason, AyCoinsSpot move) {
  return (AyCoinsProof){
      reason, {reason == AY_COINS_BALANCED ? AY_RESULT_LOSS : AY_RESULT_WIN, AY_VALUE_STRATEGY}, move};
}

/* A place touches its own twin just when it is within one radius of the centre. */
AyCoinsProof ay_coins_prove(const AyCoinsArrangement *arrangement) {
  const int radius = arrangement->table.radius;
  AyCoinsSpot spot = AY_COINS_CENTRE;
  if (ay_coins_has_half_turn(arrangement->table) && arrangement->single->len == 0) {
    if (ay_coins_room_has(arrangement->room, spot))
      return proof_of(AY_COINS_TAKE_CENTRE, spot);
    if (!ay_coins_room_snap(arrangement->room, &spot, radius))
      return proof_of(AY_COINS_BALANCED, spot);
  } else if (ay_coins_has_half_turn(arrangement->table) && arrangement->single->len == 1) {
    spot = ay_coins_twin(ay_coins_nth(arrangement->single, 0));
    if (ay_coins_room_has(arrangement->room, spot) &&
        ay_coins_room_blocked_by(arrangement->room, spot, radius))
      return proof_of(AY_COINS_TAKE_TWIN, spot);
  }
  if (ay_coins_room_find_last(arrangement->room, &spot))
    return proof_of(AY_COINS_TAKE_LAST, spot);
  return (AyCoinsProof){AY_COINS_UNKNOWN};
}

AyCoinsPlayer ay_coins_player(const char *id) {
  static const char *const ids[] = {
      [AY_COINS_RANDOM] = "random", [AY_COINS_LINE] = "line", [AY_COINS_OFF_CENTRE] = "off-centre"};
  for (AyCoinsPlayer player = AY_COINS_RANDOM; player <= AY_COINS_OFF_CENTRE; player++)
    if (g_str_equal(id, ids[player]))
      return player;
  return AY_COINS_PERFECT;
}

static gboolean copies(AyCoinsPlayer player) {
  return player == AY_COINS_LINE || player == AY_COINS_OFF_CENTRE;
}

AyCoinsSpot ay_coins_copy(AyCoinsPlayer player, AyCoinsSpot coin) {
  return player == AY_COINS_LINE ? ay_coins_reflect(coin) : ay_coins_twin(coin);
}

AyCoinsSpot ay_coins_resist(const AyCoinsArrangement *arrangement, GRand *random) {
  AyCoinsSpot furthest = ay_coins_room_pick(arrangement->room, random);
  for (int i = 1; i < RESISTING_TRIES; i++) {
    const AyCoinsSpot spot = ay_coins_room_pick(arrangement->room, random);
    if (ay_coins_quadrance(spot, AY_COINS_CENTRE) > ay_coins_quadrance(furthest, AY_COINS_CENTRE))
      furthest = spot;
  }
  return furthest;
}

AyCoinsSpot ay_coins_choose(const AyCoinsArrangement *arrangement, AyCoinsPlayer player, GRand *random,
                            gboolean *failed) {
  const guint count = arrangement->coins->len;
  *failed = FALSE;
  if (player == AY_COINS_PERFECT) {
    const AyCoinsProof proof = ay_coins_prove(arrangement);
    if (proof.reason != AY_COINS_UNKNOWN)
      return proof.reason == AY_COINS_BALANCED ? ay_coins_resist(arrangement, random) : proof.move;
  } else if (copies(player) && count > 0) {
    const AyCoinsSpot reply = ay_coins_copy(player, ay_coins_nth(arrangement->coins, count - 1));
    *failed = !ay_coins_room_has(arrangement->room, reply);
    if (!*failed)
      return reply;
  } else if (player == AY_COINS_LINE && ay_coins_room_has(arrangement->room, AY_COINS_CENTRE)) {
    return AY_COINS_CENTRE;
  }
  return ay_coins_room_pick(arrangement->room, random);
}

AyCoinsPlayer ay_coins_next_player(const AyParams *params, const AyCoinsState *state) {
  return ay_coins_player(ay_player_of(params, state->count % 2));
}

gboolean ay_coins_reply_fails(const AyParams *params, const AyCoinsState *state) {
  const AyCoinsPlayer player = ay_coins_next_player(params, state);

  return copies(player) && state->count > 0 &&
         !ay_coins_is_legal(state, ay_coins_copy(player, state->coin), NULL);
}

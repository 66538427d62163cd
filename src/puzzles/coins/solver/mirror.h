/* The mirror strategy, shown on a sample game from the position at hand, and told in steps. */
#pragma once

#include "core/position.h"
#include "puzzles/coins/solver/values.h"

typedef struct {
  AyCoinsReason reason;
  AyCoinsArrangement balanced; /* the position, and the coin that balances it if it needs one */
  AyCoinsArrangement full;     /* then pairs of a coin and its twin, until there is no room */
} AyCoinsMirror;

static inline gboolean ay_coins_is_mirrored(AyCoinsReason reason) {
  return reason == AY_COINS_BALANCED || reason == AY_COINS_TAKE_CENTRE || reason == AY_COINS_TAKE_TWIN;
}

/* The state's proof must be the mirror's. The same state always gives the same game. */
AyCoinsMirror ay_coins_mirror_of(const AyCoinsState *state);
void ay_coins_mirror_clear(AyCoinsMirror *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyCoinsMirror, ay_coins_mirror_clear)

static inline guint ay_coins_mirror_count_pairs(const AyCoinsMirror *self) {
  return (self->full.coins->len - self->balanced.coins->len) / 2;
}
/* The side that must move on the balanced table, and so loses. */
static inline AySide ay_coins_mirror_loser(const AyCoinsMirror *self) {
  return self->balanced.coins->len % 2 ? AY_SIDE_SECOND : AY_SIDE_FIRST;
}
/* A free place on the balanced table that is as near the centre as any, if need be on this side of it. There
 * must be one. */
AyCoinsSpot ay_coins_mirror_innermost(const AyCoinsMirror *self, AyCoinsSpot towards);

/* How the table is balanced, or comes to be. */
void ay_coins_explain_opening(const AyPosition *position, AyAnalysis *analysis);
/* The strategy, on a balanced table that has room left. */
void ay_coins_explain_copying(const AyPosition *position, AyAnalysis *analysis);

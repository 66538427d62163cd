/* The strip, solved exactly. Coins cut it into stretches of free places, each of which is a game of its own.
 */
#pragma once

#include "puzzles/coins/rules/arrangement.h"

enum {
  AY_COINS_MAX_STRETCHES = 64 /* more than the coins that fit */
};

/* Neighbouring places of one stretch, on each of which a coin leaves as much of it. */
typedef struct {
  AyCoinsRun run;
  int stretch;
  int left; /* the exclusive-or of the numbers of the two parts that stay */
} AyCoinsBand;

typedef struct {
  int count;
  AyCoinsRun stretches[AY_COINS_MAX_STRETCHES];
  int numbers[AY_COINS_MAX_STRETCHES]; /* their Grundy numbers */
  int sum; /* the exclusive-or of the numbers; the player to move loses if it is 0 */
  int band_count;
  AyCoinsBand bands[]; /* from left to right */
} AyCoinsStrip;

static inline gsize ay_coins_strip_size(int band_count) {
  return sizeof(AyCoinsStrip) + band_count * sizeof(AyCoinsBand);
}

static inline gboolean ay_coins_band_wins(const AyCoinsStrip *strip, const AyCoinsBand *band) {
  return band->left == (strip->sum ^ strip->numbers[band->stretch]);
}

AyCoinsStrip *ay_coins_strip_solve(const AyCoinsArrangement *arrangement);
/* The middle of the widest winning band. There must be one. */
AyCoinsSpot ay_coins_strip_move(const AyCoinsStrip *self);

/* The strip, solved exactly. Coins cut it into stretches of free places, each of which is a game of its own.
 */
#pragma once

#include "puzzles/coins/rules/arrangement.h"

typedef struct {
  GArray *stretches; /* of AyCoinsRun */
  GArray *numbers;   /* of int: the Grundy number of each stretch */
  GArray *winning;   /* of AyCoinsRun: the places where a coin wins */
  int sum;           /* the exclusive-or of the numbers; the player to move loses if it is 0 */
} AyCoinsStrip;

AyCoinsStrip *ay_coins_strip_solve(const AyCoinsArrangement *arrangement);
void ay_coins_strip_free(AyCoinsStrip *self);
/* The middle of the widest winning part. There must be one. */
AyCoinsSpot ay_coins_strip_move(const AyCoinsStrip *self);

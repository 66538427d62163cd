/* Grundy numbers. A heap's is the least number that none of the heaps it can become has. */
#pragma once

#include "puzzles/nim/rules/heaps.h"

typedef struct {
  int of[AY_NIM_MAX_HEAP + 1];
} AyNimGrundy;

void ay_nim_grundy_init(AyNimGrundy *self, const AyNimRules *rules);
/* The exclusive-or of the heaps' numbers. Where the last move wins, the mover loses just if it is 0. */
int ay_nim_grundy_sum(const AyNimGrundy *self, const AyNimState *state);
/* The period with which the numbers repeat for ever from the size `from`, or 0 if the table proves none. */
int ay_nim_grundy_period(const AyNimGrundy *self, const AyNimRules *rules, int *from);

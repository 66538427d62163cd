/* The steps that explain the strip and the pockets. An analysis holds one of the two as its detail. */
#pragma once

#include "core/prover.h"
#include "puzzles/coins/solver/pockets.h"
#include "puzzles/coins/solver/strip.h"

typedef enum {
  AY_COINS_PICTURE_TWINS,
  AY_COINS_PICTURE_STRETCHES,
  AY_COINS_PICTURE_WHAT_IS_LEFT, /* in the stretch that is its subject */
  AY_COINS_PICTURE_WINNING_PLACES,
  AY_COINS_PICTURE_POCKETS,
  AY_COINS_PICTURE_COUNTING,
  /* The mirror strategy, in mirror.h. */
  AY_COINS_PICTURE_OPENING,
  AY_COINS_PICTURE_REPLY,
  AY_COINS_PICTURE_HALF_TURN,
  AY_COINS_PICTURE_APART,
  AY_COINS_PICTURE_PLAYED_OUT
} AyCoinsPicture;

void ay_coins_explain_strip(const AyPosition *position, AyTelling telling, AyAnalysis *analysis);
void ay_coins_explain_pockets(const AyPosition *position, AyTelling telling, AyAnalysis *analysis);

/* Coin positions, and what is proved about them, in sentences. */
#pragma once

#include "core/position.h"
#include "puzzles/coins/solver/values.h"

char *ay_coins_describe(const AyPosition *position);
char *ay_coins_tell_ending(const AyPosition *position);
const char *ay_coins_tell_why_unknown(const AyCoinsArrangement *arrangement);
/* What a copier says when its reply to the last coin is illegal. */
char *ay_coins_tell_failure(const AyCoinsState *state, AyCoinsSpot reply);

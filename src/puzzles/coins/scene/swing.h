/* A twin's way: half a turn round the centre, from the coin that it answers. `t` runs from 0 to 1. */
#pragma once

#include "puzzles/coins/scene/board.h"

AyPoint ay_coins_swing(const AyFrame *frame, const AyCoinsView *view, AyPoint from, double t);
/* The way so far as a dotted arrow, and the spoke that carries the twin. They go under the coins. */
void ay_coins_draw_swing(const AyFrame *frame, const AyCoinsView *view, AyPoint from, double t, double shown);

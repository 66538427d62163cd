/* The five pictures of the mirror strategy, which play on from the position. For the drawing thread only. */
#pragma once

#include "puzzles/coins/scene/board.h"

gboolean ay_coins_shows_mirror(const AyFrame *frame);
double ay_coins_mirror_seconds(const AyFrame *frame);
/* The table and all. */
void ay_coins_draw_mirror(const AyFrame *frame, const AyCoinsView *view);

/* The pictures of the strip's stretches and of an endgame's pockets. */
#pragma once

#include "puzzles/coins/scene/board.h"

/* Draws what the frame's analysis has of them, if anything. */
void ay_coins_draw_counting(const AyFrame *frame, const AyCoinsView *view);

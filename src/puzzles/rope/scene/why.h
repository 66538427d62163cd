/* The card beside the sky: why the radius cancels, why corners change nothing, and how the peak grows. */
#pragma once

#include "puzzles/rope/scene/layout.h"

/* The card itself, with what depends only on the body and on whether the story is over. */
void ay_rope_draw_card_back(const AyFrame *frame, const AyRopeLayout *layout);
void ay_rope_draw_card(const AyFrame *frame, const AyRopeLayout *layout);

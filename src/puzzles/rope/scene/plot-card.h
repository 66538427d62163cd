/* The card beside the sky, on which the peak grows with the radius and the even gap does not. */
#pragma once

#include "puzzles/rope/scene/layout.h"

/* The card is there already. */
void ay_rope_draw_plot(const AyFrame *frame, const AyRopeLayout *layout);

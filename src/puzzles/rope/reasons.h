/* The card beside the sky: why the radius cancels, why corners change nothing, and how the peak grows. */
#pragma once

#include "puzzles/rope/stage.h"

/* The card itself, with what depends on the body alone. */
void ay_rope_draw_card_back(const AyFrame *frame, const AyRopeStage *stage);
void ay_rope_draw_card(const AyFrame *frame, const AyRopeStage *stage);

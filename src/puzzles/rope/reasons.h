/* The card beside the sky: why the radius cancels, why corners change nothing, and how the peak grows. */
#pragma once

#include "draw/plot.h"
#include "puzzles/rope/stage.h"

/* The plot of height against radius. Needs no frame->cr. */
AyPlot ay_rope_plot(const AyFrame *frame, const AyRopeStage *stage);
void ay_rope_draw_card(const AyFrame *frame, const AyRopeStage *stage);

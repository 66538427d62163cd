/* The slices that are left as a line of tiles under the pizza, which fuse into ladders before the viewer's
 * eyes. */
#pragma once

#include "puzzles/pizza/scene/layout.h"

/* How many fusions have been made in this frame, with the part of the next one. */
double ay_pizza_fusions_shown(const AyFrame *frame, const AyPizzaState *state);
void ay_pizza_draw_fused_row(const AyFrame *frame, const AyPizzaLayout *layout, const AyPizzaState *state);

/* How many fusions a step with AY_PIZZA_PICTURE_FUSING shows. */
int ay_pizza_fusions_in_step(const AyFrame *frame, const AyPizzaState *state);

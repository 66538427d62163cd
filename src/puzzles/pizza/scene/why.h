/* What "Why it works" draws round the pizza: odd and even, ladders, a balance, the shares and the slider. */
#pragma once

#include "puzzles/pizza/scene/layout.h"

/* Round and on the slices, under their sizes. It sets `marked` for those that are odd, or large in a ladder.
 */
void ay_pizza_draw_pattern(const AyFrame *frame, const AyPizzaLayout *layout, gboolean *marked);
/* In place of the plates. */
void ay_pizza_draw_evidence(const AyFrame *frame, const AyPizzaLayout *layout);
/* The beat that the picture has come to, whether it is held or runs. */
int ay_pizza_beat_reached(const AyFrame *frame, const AyPizzaLayout *layout);
/* The pizza after the slices of the best game that the picture has handed out. */
AyPizzaState ay_pizza_state_shown(const AyFrame *frame, const AyPizzaLayout *layout);

#define AY_PIZZA_SLIDER "slider"
void ay_pizza_add_why_targets(const AyFrame *frame, const AyPizzaLayout *layout, AyTargets *targets);
/* Moves the slider to the pointer, or with a `nudge` by so many notches. */
void ay_pizza_slide(const AyFrame *frame, int nudge, AyAction *action);

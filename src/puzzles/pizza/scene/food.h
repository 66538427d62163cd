/* Paints slices: crust, sauce, cheese and toppings. */
#pragma once

#include "puzzles/pizza/scene/layout.h"

/* The shadow and the thickness. Paint these for all slices that lie together before their tops. */
void ay_pizza_paint_base(const AyFrame *frame, const AyPizzaTrack *track, AyPizzaSpan span);
void ay_pizza_paint_top(const AyFrame *frame, const AyPizzaLayout *layout, const AyPizzaTrack *track,
                        int slice);
/* The same in two parts, for a pizza that is being cut: all that the cuts leave as it is, and the rest. */
void ay_pizza_paint_uncut(const AyFrame *frame, const AyPizzaLayout *layout);
void ay_pizza_paint_cuts(const AyFrame *frame, const AyPizzaLayout *layout);
void ay_pizza_paint_emblem(const AyFrame *frame);

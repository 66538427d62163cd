/* Cutting it yourself: handles on the cuts, and buttons that change the selected slice. */
#pragma once

#include "puzzles/pizza/scene/layout.h"

void ay_pizza_draw_forecast(const AyFrame *frame, const AyPizzaLayout *layout);
void ay_pizza_draw_tools(const AyFrame *frame, const AyPizzaLayout *layout);
void ay_pizza_add_tools(const AyFrame *frame, const AyPizzaLayout *layout, AyTargets *targets);

void ay_pizza_drag_cut(const AyFrame *frame, const char *id, AyPoint from, AyAction *action);
void ay_pizza_nudge_cut(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action);

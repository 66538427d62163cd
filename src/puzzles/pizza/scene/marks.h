/* What is written on and round the pizza: numbers, sizes, values, and the reason. */
#pragma once

#include "puzzles/pizza/scene/layout.h"

void ay_pizza_draw_marks(const AyFrame *frame, const AyPizzaLayout *layout);

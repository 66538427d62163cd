/* What is written on and round the pizza: numbers, sizes, values, and the reason. */
#pragma once

#include "puzzles/pizza/setting.h"

void ay_pizza_draw_marks(const AyFrame *frame, const AyPizzaSetting *setting);

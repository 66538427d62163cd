/* Draws the board, the plates, and the slices on them or on their way. */
#pragma once

#include "puzzles/pizza/scene/layout.h"

void ay_pizza_draw_wood(const AyFrame *frame, const AyPizzaLayout *layout);
/* The board, with what is left of the pizza and the traces of what is not. */
void ay_pizza_draw_board(const AyFrame *frame, const AyPizzaLayout *layout);
/* Both plates and their totals, without a slice that is still moving. */
void ay_pizza_draw_plates(const AyFrame *frame, const AyPizzaLayout *layout);
void ay_pizza_draw_moving_slice(const AyFrame *frame, const AyPizzaLayout *layout);

/* Who has eaten a slice that is gone. */
AySide ay_pizza_eater(const AyPosition *position, int slice);

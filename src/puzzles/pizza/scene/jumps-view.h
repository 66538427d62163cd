/* The picker's side: the circle of every second slice, and what her jumps secure. These fill the stage. */
#pragma once

#include "draw/frame.h"

gboolean ay_pizza_shows_jumps(const AyFrame *frame);
void ay_pizza_draw_jumps(const AyFrame *frame);

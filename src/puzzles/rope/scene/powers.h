/* A square and a cube whose sides are halved: one of four tiles is left, and one of eight blocks. */
#pragma once

#include "puzzles/rope/scene/stage.h"

/* `shown` and `halved` run from 0 to 1. */
void ay_rope_draw_square(const AyFrame *frame, AyRect box, double shown, double halved);
void ay_rope_draw_cube(const AyFrame *frame, AyRect box, double shown, double halved);

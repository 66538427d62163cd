/* A laid rope with twisted strands, along any line. */
#pragma once

#include "draw/frame.h"

void ay_rope_draw_cord(const AyFrame *frame, const AyPoint *line, int count, double width);
/* The same in another colour, for the piece that is spliced in. */
void ay_rope_draw_extra_cord(const AyFrame *frame, const AyPoint *line, int count, double width);

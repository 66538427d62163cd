/* A laid rope with twisted strands, along any line. */
#pragma once

#include "draw/frame.h"

void ay_rope_draw_cord(const AyFrame *frame, const AyPoint *line, int count, double width);
/* The same in another colour, for the piece that is spliced in. */
void ay_rope_draw_extra_cord(const AyFrame *frame, const AyPoint *line, int count, double width);
/* Many pieces of `count` points each, which is far quicker than one by one. */
void ay_rope_draw_cords(const AyFrame *frame, const AyPoint *lines, int pieces, int count, double width);
void ay_rope_draw_extra_cords(const AyFrame *frame, const AyPoint *lines, int pieces, int count,
                              double width);

/* An AyScene's. */
#pragma once

#include "draw/frame.h"

void ay_hex_draw_miniature(const AyFrame *frame);

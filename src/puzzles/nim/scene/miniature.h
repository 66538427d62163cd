/* An AyScene's. */
#pragma once

#include "draw/frame.h"

void ay_nim_draw_miniature(const AyFrame *frame);

/* An AyScene's. */
#pragma once

#include "draw/frame.h"

void ay_sim_draw_miniature(const AyFrame *frame);

/* Why powers of two: the smaller ones, laid end to end, fall just short of the next. */
#pragma once

#include "draw/frame.h"

void ay_nim_draw_powers(const AyFrame *frame);

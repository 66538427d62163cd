/* The lamp and its battery. */
#pragma once

#include "draw/frame.h"

/* A bulb of this radius standing in its socket. `light` runs from 0 for dark to 1 for lit. */
void ay_draw_lamp(const AyFrame *frame, AyPoint socket, double radius, double light);
/* It lies with its plus end to the left. */
void ay_draw_battery(const AyFrame *frame, AyRect rect);

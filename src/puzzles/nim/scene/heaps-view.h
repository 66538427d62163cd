/* The picture of a position with heaps: a row of counters for each. */
#pragma once

#include "draw/scene.h"

void ay_nim_heaps_draw(const AyFrame *frame);
void ay_nim_heaps_targets(const AyFrame *frame, AyTargets *targets);
void ay_nim_heaps_parts(const AyFrame *frame, AyTargets *parts);
char *ay_nim_heaps_prompt(const AyFrame *frame);

/* The values and the reason of a position with heaps. */
#pragma once

#include "core/position.h"
#include "puzzles/nim/rules/heaps.h"

void ay_nim_analyse_heaps(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis);
/* Whether the heaps' Grundy numbers decide the position. */
gboolean ay_nim_sum_decides(const AyNimState *state);

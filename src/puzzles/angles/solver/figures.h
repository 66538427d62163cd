/* The numbers that the page tells. */
#pragma once

#include "core/position.h"
#include "puzzles/angles/rules/state.h"

char *ay_angles_spread_text(const AyTriangle *triangle, int corner);
void ay_angles_figures(const AyPosition *position, AyFacts *facts);

/* The steps of a reason that are about every colouring, and not about this game. */
#pragma once

#include "core/analysis.h"

/* Why six points or more cannot end in a draw. */
void ay_sim_explain_forced_triangle(int points, AyAnalysis *analysis);
/* Why six points even force two triangles. */
void ay_sim_explain_two_triangles(AyAnalysis *analysis);

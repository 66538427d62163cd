/* Each free edge's value, where it is clear of the other edges. */
#pragma once

#include "puzzles/sim/scene/board.h"

void ay_sim_draw_badges(const AyFrame *frame, const AySimPegboard *pegboard);

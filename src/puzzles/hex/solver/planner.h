/* Plans in Hex. The connections of connections.h say which links there are, and where those fail, the search
 * does. A link's goal is to join two ends, each an edge or a stone. */
#pragma once

#include "core/plan.h"
#include "puzzles/hex/rules/state.h"

static inline int ay_hex_goal(int from, int to) {
  return from * AY_HEX_PLACES + to;
}

static inline int ay_hex_goal_end(int goal, int end) {
  return end ? goal % AY_HEX_PLACES : goal / AY_HEX_PLACES;
}

/* The plan of a side that wins, or NULL if it is too long. On boards up to 5 × 5 none is. */
AyPlanNode *ay_hex_find_plan(const AyHexBoard *board, AySide prover, const AyJob *job);

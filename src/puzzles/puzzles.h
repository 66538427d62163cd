/* Each puzzle's table by name, for its claims and its tests. Rules and solvers are handed theirs. */
#pragma once

#include "core/puzzle.h"
#include "puzzles/registry-ids.h"

#define AY_DECLARE_PUZZLE(id) extern const AyPuzzle ay_##id##_puzzle;
AY_EACH_PUZZLE(AY_DECLARE_PUZZLE)

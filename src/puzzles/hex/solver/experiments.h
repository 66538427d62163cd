/* The search for a full board without a winner. */
#pragma once

#include "puzzles/hex/rules/game.h"

extern const AyExperiment ay_hex_experiments[];

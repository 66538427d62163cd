/* The hunt for positions in which every free edge is doomed. */
#pragma once

#include "core/position.h"

extern const AyExperiment ay_sim_experiments[];

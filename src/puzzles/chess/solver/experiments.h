/* The hunt for an ending's mutual zugzwangs, and the button that clears the tables from the disk. */
#pragma once

#include "core/experiment.h"

extern const AyExperiment ay_chess_experiments[];

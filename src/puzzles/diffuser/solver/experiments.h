/* The experiment that races seeded random panels against the quadratic residues. */
#pragma once

#include "core/experiment.h"

extern const AyExperiment ay_diffuser_experiments[];

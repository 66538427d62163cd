/* Questions about panels that can be answered on paper. */
#pragma once

#include "core/puzzle.h"

void ay_diffuser_exercise(int index, GRand *random, AyExercise *exercise);

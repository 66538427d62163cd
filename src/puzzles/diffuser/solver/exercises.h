/* Questions about panels that can be answered on paper. */
#pragma once

#include "core/puzzle.h"

void ay_diffuser_exercise(AyGrade grade, guint variant, GRand *random, AyExercise *exercise);

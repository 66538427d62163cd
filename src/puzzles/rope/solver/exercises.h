/* Questions about ropes that can be answered on paper. */
#pragma once

#include "core/position.h"

void ay_rope_exercise(AyGrade grade, guint variant, GRand *random, AyExercise *exercise);

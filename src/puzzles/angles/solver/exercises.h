/* Questions about triangles that can be answered on paper. */
#pragma once

#include "puzzles/angles/solver/figures.h"

char *ay_angles_tell_measures(const AyTriangle *triangle);
char *ay_angles_tell_corners(const AyTriangle *triangle);
void ay_angles_exercise(AyGrade grade, guint variant, GRand *random, AyExercise *exercise);

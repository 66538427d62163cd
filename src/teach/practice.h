/* Endless positions in which few moves are sound. */
#pragma once

#include "core/position.h"

gboolean ay_practice_is_offered(const AyPuzzle *puzzle);
/* Blocks until it has found one. Fails if the job stops. */
gboolean ay_practice_find(const AyPuzzle *puzzle, AyGrade grade, GRand *random, const AyJob *job,
                          AyExercise *exercise, GError **error);
void ay_exercise_clear(AyExercise *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyExercise, ay_exercise_clear)
/* The right moves, if there are a few, and the verdict. */
char *ay_tell_solution(const AyPosition *position, const AyAnalysis *analysis);

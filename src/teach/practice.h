/* Endless exercises, for practice and for worksheets. */
#pragma once

#include "core/position.h"

const char *ay_grade_id(AyGrade grade);
/* Blocks until it has found one. Successive variants differ in kind. Fails if the job stops. */
gboolean ay_exercise_find(const AyPuzzle *puzzle, AyGrade grade, guint variant, GRand *random,
                          const AyJob *job, AyExercise *exercise, GError **error);
/* The same, but one that the app can mark. A variant and a seed always give the same. */
gboolean ay_practice_find(const AyPuzzle *puzzle, AyGrade grade, guint variant, guint32 seed,
                          const AyJob *job, AyExercise *exercise, GError **error);
/* Equal for two exercises of which a learner who has seen one's answer knows the other's. It is never 0. */
int ay_exercise_fingerprint(const AyExercise *self);
void ay_exercise_clear(AyExercise *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyExercise, ay_exercise_clear)
/* The right moves, if there are a few, and the verdict. */
char *ay_tell_solution(const AyPosition *position, const AyAnalysis *analysis);

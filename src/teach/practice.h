/* Endless exercises, for practice and for worksheets. */
#pragma once

#include "core/position.h"

/* The kinds that any game's positions give, by their variants. */
typedef enum {
  AY_EXERCISE_FIND_MOVE,
  AY_EXERCISE_WHO_WINS,
  AY_EXERCISE_EXPLAIN,
  AY_EXERCISE_CONSTRUCT,
  AY_EXERCISE_KINDS
} AyExerciseKind;

const char *ay_grade_id(AyGrade grade);
/* Blocks until it has found one. Fails if the job stops. */
gboolean ay_exercise_find(const AyPuzzle *puzzle, AyGrade grade, guint variant, GRand *random,
                          const AyJob *job, AyExercise *exercise, GError **error);
/* One that the app can mark. A seed always gives the same. */
gboolean ay_practice_find(const AyPuzzle *puzzle, AyGrade grade, guint32 seed, const AyJob *job,
                          AyExercise *exercise, GError **error);
void ay_exercise_clear(AyExercise *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyExercise, ay_exercise_clear)
/* The right moves, if there are a few, and the verdict. */
char *ay_tell_solution(const AyPosition *position, const AyAnalysis *analysis);

/* Help for a teacher who makes a lesson. */
#pragma once

#include "core/reading.h"
#include "teach/lesson.h"

/* More characters than this do not fit a projector. */
#define AY_PROJECTED_CHARACTERS 240

/* Asks the solver whether the step's task can be done and its `Expect` holds. It blocks while it solves. */
gboolean ay_lesson_step_check(const AyLessonStep *step, const AyJob *job, GError **error);
gboolean ay_lesson_step_fits(const AyLessonStep *step);
/* A step for the start of each game, and for each move with a note. `name` is the title if they have none. */
AyLesson *ay_lesson_from_games(const AyReading *games, const char *name, GError **error);
/* The exercise is not a written one. */
AyLessonStep ay_lesson_step_from_exercise(const AyPuzzle *puzzle, const AyExercise *exercise);

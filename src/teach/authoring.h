/* Help for a teacher who makes a lesson. */
#pragma once

#include "teach/lesson.h"

/* More characters than this do not fit a projector. */
#define AY_PROJECTED_CHARACTERS 240

enum {
  AY_NOBODY_WINS = 2
};

/* The side that wins, or AY_NOBODY_WINS. The value is known. */
int ay_winner_index(const AyPosition *position, AyValue value);
const char *ay_winner_name(const AyPosition *position, int winner);

/* A step's AnswerIs, where its choices name the sides but it does not ask who wins. */
#define AY_ANSWER_IS_OTHER "other"
/* The winner that the step marks as right, or -1 if it does not ask who wins. */
int ay_lesson_step_marked_winner(const AyLessonStep *step);

/* The one check of a step, for the editor and the command line: whether its marked answer is the solver's,
 * its task can be done, and its `Expect` holds. It blocks while it solves. */
gboolean ay_lesson_step_check(const AyLessonStep *step, const AyJob *job, GError **error);
/* Whether it marks an answer that names nothing which the solver knows. */
gboolean ay_lesson_step_has_unchecked_answer(const AyLessonStep *step);
/* What falls short without being wrong, or NULL. */
char *ay_lesson_step_caution(const AyLessonStep *step);
/* The same for what stands under [Lesson]. */
char *ay_lesson_caution(const AyLesson *lesson);
/* The exercise is not a written one. */
AyLessonStep ay_lesson_step_from_exercise(const AyPuzzle *puzzle, const AyExercise *exercise);

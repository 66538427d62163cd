/* Help for a teacher who makes a lesson. */
#pragma once

#include "core/reading.h"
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
/* What falls short without being wrong, or NULL. */
char *ay_lesson_step_caution(const AyLessonStep *step);
/* A step for the start of each game, and for each move with a note. `name` is the title if they have none. */
AyLesson *ay_lesson_from_games(const AyReading *games, const char *name, GError **error);
/* The exercise is not a written one. */
AyLessonStep ay_lesson_step_from_exercise(const AyPuzzle *puzzle, const AyExercise *exercise);

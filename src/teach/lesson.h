/* Lessons, read from the data that docs/lessons.md describes. A built-in one's texts are translated already.
 */
#pragma once

#include "core/position.h"

#define AY_MAX_CHOICES 4
#define AY_MAX_STEPS 500
#define AY_LESSON_ENDING "lesson"

typedef enum {
  AY_ASK_NOTHING,
  AY_ASK_CHOICE,
  AY_ASK_NUMBER,
  AY_ASK_MOVE,
  AY_ASK_WIN,
  AY_ASK_SETUP,
} AyAsk;

typedef struct {
  AyAsk ask;
  char *link, *text, *notes;
  AyShow show;
  char *choices[AY_MAX_CHOICES + 1]; /* ends with NULL */
  double answer;                     /* a number, or a choice counted from 1 */
  double tolerance;
  char *unit;
  char *goal, *solution;
  char *reveal, *reveal_link;
  AyShow reveal_show;
  char *expect;
} AyLessonStep;

typedef struct {
  char *id; /* under which its progress is kept */
  gboolean is_built_in;
  char *title, *aim, *needs;
  int minutes;
  AyLessonStep *steps;
  int count;
} AyLesson;

void ay_lesson_step_clear(AyLessonStep *step);
void ay_lesson_free(AyLesson *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyLesson, ay_lesson_free)

gboolean ay_lesson_recognise(const char *text);
/* Reads a lesson, and makes sure that each step can be shown. `built_in_id` is NULL for a teacher's own. An
 * error names the step. */
AyLesson *ay_lesson_parse(const char *text, const char *built_in_id, GError **error);
char *ay_lesson_format(const AyLesson *self);
/* Puts the step's number before an error's message. */
void ay_lesson_blame(GError **error, int step);

/* NULL if no built-in lesson has this id. */
AyLesson *ay_lesson_load(const char *id);
/* A puzzle's lessons, in order. */
GPtrArray *ay_lessons_load(const AyPuzzle *puzzle);
gboolean ay_lesson_step_is_guess(const AyLessonStep *step);
gboolean ay_lesson_step_accepts(const AyLessonStep *step, double guess);

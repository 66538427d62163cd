/* Lessons, read from the data that docs/lessons.md describes. Their texts are translated already. */
#pragma once

#include "core/position.h"

#define AY_MAX_CHOICES 4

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
  char *id;
  char *title, *aim, *needs;
  int minutes;
  AyLessonStep *steps;
  int count;
} AyLesson;

void ay_lesson_step_clear(AyLessonStep *step);
void ay_lesson_free(AyLesson *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyLesson, ay_lesson_free)

/* A puzzle's lessons, in order. */
GPtrArray *ay_lessons_load(const AyPuzzle *puzzle);
gboolean ay_lesson_step_is_guess(const AyLessonStep *step);
gboolean ay_lesson_step_accepts(const AyLessonStep *step, double guess);

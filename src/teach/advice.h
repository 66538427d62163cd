/* What the solver can tell a teacher about the step that they are making. */
#pragma once

#include "teach/lesson.h"

/* A number that a step could ask for. */
typedef struct {
  char *name; /* as conditions know it */
  char *label;
  const char *unit; /* or NULL */
  double value;
} AyFigure;

typedef struct {
  char *finding;   /* the verdict and the sound moves; NULL without a game */
  char *warning;   /* or NULL */
  int winner;      /* 0 or 1 for a side, 2 for a draw; below 0 if there is no such answer */
  GArray *figures; /* of AyFigure */
} AyAdvice;

/* It blocks while it solves. */
AyAdvice *ay_advise(const AyLessonStep *step, const AyJob *job);
void ay_advice_free(AyAdvice *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyAdvice, ay_advice_free)

/* Turns the step into another kind, and fills in what that kind needs. The old kind's answers are kept as
 * spare. A task needs a position. */
void ay_lesson_step_set_ask(AyLessonStep *step, AyAsk ask);
/* Puts the step on another puzzle's opening, or with NULL on none. Its words stay, and what belonged to the
 * old position goes. */
void ay_lesson_step_set_puzzle(AyLessonStep *step, const AyPuzzle *puzzle);
/* The computer plays the other side. */
void ay_lesson_step_set_learner(AyLessonStep *step, AySide side);
/* These take the solver's answer over. */
void ay_lesson_step_ask_winner(AyLessonStep *step, int winner);
void ay_lesson_step_ask_figure(AyLessonStep *step, const AyFigure *figure);

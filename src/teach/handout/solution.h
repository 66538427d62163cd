/* The right answer to a lesson's step, in words. */
#pragma once

#include "teach/lesson.h"

typedef struct {
  char *words;          /* or NULL */
  AyPosition *position; /* the picture that the words need, or NULL */
  gboolean is_unknown;  /* the step asks for a move that cannot be judged */
} AySolution;

/* Blocks while it solves. */
AySolution ay_solution_find(const AyLessonStep *step, const AyJob *job);
void ay_solution_clear(AySolution *self);

/* A lesson with all its pictures and answers solved ahead, for slides and paper. It never changes, so threads
 * can share it. */
#pragma once

#include "draw/picture.h"
#include "teach/handout/solution.h"

/* One picture, and the words that go with it. */
typedef struct {
  AyPicture picture; /* its position and analysis are references */
  char *caption;     /* or NULL */
} AyPlanView;

typedef struct {
  const AyLessonStep *step;
  /* NULL without a position. A reason is shown at the step on which it opens. */
  AyPlanView *question, *answer;
  AyPlanView *solved; /* the solution's own picture, where the answer's is another; else NULL */
  char *rules;        /* those in force; NULL without a position */
  AySolution solution;
  char *answer_marks;
} AyPlanStep;

typedef struct {
  AyLesson *lesson;
  AyPlanStep *steps;
} AyPlan;

/* Blocks while it solves. An error names the step. */
AyPlan *ay_plan_new(const AyLesson *lesson, const AyJob *job, GError **error);
AyPlan *ay_plan_ref(const AyPlan *self);
void ay_plan_unref(AyPlan *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyPlan, ay_plan_unref)

/* A line for each step that has no answer, or NULL. */
char *ay_plan_tell_unknown(const AyPlan *self);

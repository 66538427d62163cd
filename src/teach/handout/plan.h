/* A lesson with all its pictures and answers solved ahead, for slides and notes. */
#pragma once

#include "draw/picture.h"
#include "teach/lesson.h"

/* One picture, and the words that go with it. */
typedef struct {
  AyPicture picture; /* its position and analysis are references */
  char *caption;     /* or NULL */
} AyPlanView;

typedef struct {
  const AyLessonStep *step;
  GPtrArray *question,
      *answer;    /* of AyPlanView, with one for each step of a reason; empty without a position */
  char *solution; /* the right answer in words, or NULL */
  char *answer_marks;
  gboolean is_unknown; /* it asks for a move that cannot be judged */
} AyPlanStep;

typedef struct {
  AyLesson *lesson;
  AyPlanStep *steps;
} AyPlan;

/* Blocks while it solves. An error names the step. */
AyPlan *ay_plan_new(const AyLesson *lesson, const AyJob *job, GError **error);
void ay_plan_free(AyPlan *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyPlan, ay_plan_free)

/* The index, among a question's or an answer's views, on which the step opens. */
guint ay_plan_first_view(const AyPlanStep *step, const GPtrArray *views);

/* A line for each step that has no answer, or NULL. */
char *ay_plan_tell_unknown(const AyPlan *self);

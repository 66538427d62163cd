/* A lesson with everything solved ahead that a pupil can do in it, so that it works away from the app. */
#pragma once

#include "draw/picture.h"
#include "teach/judge.h"

typedef struct {
  char *move, *label;
  char *objection; /* why the move is wrong, or NULL */
  int next;        /* the view of the task that follows, or -1 if the board stays as it is */
} AyPlanMove;

/* One picture, and the words that go with it. */
typedef struct {
  AyPicture picture; /* its position and analysis are references */
  char *caption;     /* or NULL */
  AyMark mark;
  GArray *moves; /* of AyPlanMove, where the pupil is to move */
} AyPlanView;

typedef struct {
  const AyLessonStep *step;
  /* Of AyPlanView. The first two have a view for each step of a reason; a task's first view is its start. */
  GPtrArray *question, *answer, *task;
  char *solution; /* the right answer in words, or NULL */
  char *answer_marks;
  gboolean is_unknown; /* it asks for a move that cannot be judged */
} AyPlanStep;

typedef struct {
  AyLesson *lesson;
  AyPlanStep *steps;
} AyPlan;

/* Blocks while it solves. Tasks are played out only if `interactive`. An error names the step. */
AyPlan *ay_plan_new(const AyLesson *lesson, gboolean interactive, const AyJob *job, GError **error);
void ay_plan_free(AyPlan *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyPlan, ay_plan_free)

/* The index, among a question's or an answer's views, on which the step opens. */
guint ay_plan_first_view(const AyPlanStep *step, const GPtrArray *views);
/* Whether it is a task that could not be played out, and so is a question with a worked solution. */
gboolean ay_plan_step_is_worked(const AyPlanStep *step);
/* A sentence that names those steps, or NULL. */
char *ay_plan_tell_worked(const AyPlan *self);

/* A line for each step that has no answer, or NULL. */
char *ay_plan_tell_unknown(const AyPlan *self);

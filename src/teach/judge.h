/* The solver's verdict on what a learner has done. These block while they solve. */
#pragma once

#include "teach/lesson.h"

typedef enum {
  AY_MARK_OPEN,
  AY_MARK_RIGHT,
  AY_MARK_WRONG,
  AY_MARK_UNKNOWN /* it cannot be judged, and `text` says why */
} AyMark;

typedef struct {
  AyMark mark;
  char *text;       /* what went wrong, or NULL */
  char *refutation; /* the reply that shows it, or NULL */
} AyJudgement;

void ay_judgement_free(AyJudgement *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyJudgement, ay_judgement_free)

/* The side that the learner plays, in a game that a task gives from `start`. */
AySide ay_learner_side(const AyPosition *start);

/* Judges a task that began at `start` and has reached `now`. `goal` is that of a set-up task. */
AyJudgement *ay_judge(AyAsk ask, const char *goal, const AyPosition *start, const AyPosition *now,
                      const AyJob *job);

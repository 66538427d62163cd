/* The long work that the player asks of its host, as plain data, so that it can be done anywhere. */
#pragma once

#include "core/job.h"
#include "core/proof.h"
#include "teach/advice.h"
#include "teach/judge.h"

typedef enum {
  AY_ORDER_ANALYSE,     /* `position`, `wanted`; with `seconds` above 0 it gives up then, and shows nothing
                           partial */
  AY_ORDER_CHOOSE_MOVE, /* `position`, `seed` */
  AY_ORDER_FIND_LOSING_MOVE, /* `position` */
  AY_ORDER_JUDGE,            /* `step`, `position` */
  AY_ORDER_ADVISE,           /* `step` */
  AY_ORDER_ARGUE,            /* `position`; `argued` is the analysis of the one before it */
  AY_ORDER_MAP,              /* `position`, and its analysis `argued` */
  AY_ORDER_FIND_EXERCISE,    /* `puzzle`, `grade`, `variant`, `seed` */
} AyOrderKind;

typedef struct {
  AyOrderKind kind;
  const AyPosition *position;
  const AyLessonStep *step;
  const AyPuzzle *puzzle;
  AyShow wanted;
  double seconds;
  AyGrade grade;
  guint variant;
  guint32 seed;
  const AyAnalysis *argued;
} AyOrder;

/* It has the members that belong to its order's kind, or else an error. */
typedef struct {
  GError *error;
  AyAnalysis *analysis;
  AyProof *map;
  char *move, *remark; /* without a move, the remark may say why */
  int ply;             /* as ay_find_losing_move() gives it */
  AyJudgement *judgement;
  AyAdvice *advice;
  AyExercise exercise;
} AyOutcome;

/* A copy owns all that it points to, so it may go to another thread. */
AyOrder *ay_order_copy(const AyOrder *self);
void ay_order_free(AyOrder *copy);
/* Blocks. */
AyOutcome *ay_order_carry_out(const AyOrder *self, const AyJob *job);
void ay_outcome_free(AyOutcome *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyOutcome, ay_outcome_free)

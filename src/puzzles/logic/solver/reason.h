/* What is told after the proof: the scores of independent parts, and the whole game of a small formula. */
#pragma once

#include "core/plan-words.h"
#include "puzzles/logic/solver/values.h"

/* The detail of an analysis that was asked why, if there are several parts. */
typedef struct {
  int count;
  AyAtoms atoms[AY_LOGIC_MAX_ATOMS];
  int scores[AY_LOGIC_MAX_ATOMS]; /* in how many of the two starts True wins the part */
} AyLogicParts;

typedef enum {
  AY_LOGIC_PICTURE_PARTS = 1,
  /* After those of a plan. */
  AY_LOGIC_PICTURE_TREE = AY_PLAN_PICTURE_WAY + 1,
  AY_LOGIC_PICTURE_FOLDING,
  AY_LOGIC_PICTURE_FOLDED
} AyLogicPicture;

/* An AyProver's. */
void ay_logic_add_postscript(const AyPosition *position, const AyJob *job, AyAnalysis *analysis);

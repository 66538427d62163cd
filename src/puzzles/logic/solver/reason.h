/* Why a side wins: a pairing, threats, or independent parts. */
#pragma once

#include "puzzles/logic/rules/state.h"
#include "puzzles/logic/solver/pairing.h"
#include "puzzles/logic/solver/values.h"

/* The detail of an analysis that was asked why. */
typedef struct {
  AyPairing pairing; /* the winner's, if one was found */
  AyAtoms key;       /* the move that comes before the pairing, or else those that answer the threats */
  AyAtoms threats;   /* with these the opponent would win after a pass */
  int part_count;    /* of independent parts; 0 unless there are several, all scored */
  AyAtoms parts[AY_LOGIC_MAX_ATOMS];
  int scores[AY_LOGIC_MAX_ATOMS]; /* in how many of the two starts True wins the part */
} AyLogicReason;

/* Sets `why` and `detail` in an analysis whose value is known and whose moves are listed. */
void ay_logic_explain(AyLogicSolver *solver, const AyLogicState *state, AySide to_move, const AyJob *job,
                      AyAnalysis *analysis);

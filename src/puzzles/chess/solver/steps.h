/* A reason as steps: the defender's duties, the model line with its motifs, the other moves, and then a pass.
 */
#pragma once

#include "core/prover.h"
#include "puzzles/chess/solver/reason.h"

/* Gives programs the sense, in place of an earlier one. */
void ay_chess_set_zugzwang(AyChessZugzwang sense, AyAnalysis *analysis);

/* These are an AyProver's. */
void ay_chess_tell(const AyPosition *position, AyTelling telling, AyAnalysis *analysis);
void ay_chess_tell_zugzwang(const AyPosition *position, const AyJob *job, AyAnalysis *analysis);

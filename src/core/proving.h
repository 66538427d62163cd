/* Follows a game's proof from position to position, and puts it into words. */
#pragma once

#include "core/prover.h"

/* The winner, or in a draw the player to move. */
AySide ay_usual_prover(const AyPosition *position, AyValue value);

/* Where the proof stands at a position, without words. `before` is as in AyProver. */
AyAnalysis *ay_proof_settle(const AyPosition *position, AySide prover, const AyStand *before,
                            AyProofWork *work);
/* Adds the cases and the steps of a settled position alone. For a finished game, that is how it ended. */
void ay_proof_tell(const AyPosition *position, AyTelling telling, AyProofWork *work, AyAnalysis *analysis);
/* Adds the whole reason to the analysis of a position whose value is known. */
void ay_proof_explain(const AyPosition *position, const AyJob *job, AyAnalysis *analysis);
/* The reason after the doubter's move, which has led to `position`: the prover's answer, and what is left of
 * the argument. Without `before` the proof starts here. `lead`, unless it is NULL, is said first. */
AyAnalysis *ay_proof_answer(const AyPosition *position, AySide prover, const AyStand *before,
                            const char *lead, const AyJob *job);

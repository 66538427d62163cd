/* Nim's proofs in sentences. Each has two halves: no move keeps what the prover hands over, and one move
 * restores it. */
#pragma once

#include "core/prover.h"

/* An AyProver's. */
void ay_nim_tell(const AyPosition *position, AyTelling telling, AyAnalysis *analysis);

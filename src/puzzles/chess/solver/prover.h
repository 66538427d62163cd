/* Proofs in chess and the pawn race: a line against the most testing defence, as far as a milestone. */
#pragma once

#include "core/prover.h"

extern const AyProver ay_chess_prover;

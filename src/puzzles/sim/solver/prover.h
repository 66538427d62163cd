/* Proofs in Sim: cases, with boards that differ only in their letters merged, down to a count or a fork. */
#pragma once

#include "core/prover.h"

extern const AyProver ay_sim_prover;

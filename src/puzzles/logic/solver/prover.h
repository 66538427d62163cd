/* Proofs in True or False: a plan where the prover knows what each atom should be, and else cases. */
#pragma once

#include "core/prover.h"

extern const AyProver ay_logic_prover;

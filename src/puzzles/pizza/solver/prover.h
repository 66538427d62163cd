/* Proofs in Pizza: ladders settle every row, and a round pizza is one row for each first slice. */
#pragma once

#include "core/prover.h"

extern const AyProver ay_pizza_prover;

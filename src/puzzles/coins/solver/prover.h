/* The proofs of the coin game: twins, stretches and pockets. Its moves are too many to list as cases. */
#pragma once

#include "core/prover.h"

extern const AyProver ay_coins_prover;

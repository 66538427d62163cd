/* Proofs in Hex: a plan wherever one is short enough. */
#pragma once

#include "core/prover.h"

extern const AyProver ay_hex_prover;

/* Proofs in Nim: the ladder of one heap, the balance of several, and cases where neither applies. */
#pragma once

#include "core/prover.h"

extern const AyProver ay_nim_prover;

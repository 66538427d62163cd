/* The value of a position and of each move. */
#pragma once

#include "core/position.h"
#include "puzzles/coins/solver/values.h"

void ay_coins_figures(const AyPosition *position, AyFacts *facts);
gboolean ay_coins_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                          GError **error);

/* Tries every idea. The strip or the pockets become the analysis's detail, and their counts its facts. */
AyCoinsProof ay_coins_solve(const AyCoinsArrangement *arrangement, const AyJob *job, AyAnalysis *analysis);

/* From proofs to an analysis: the values of the moves, the outcome class, and the reason. */
#pragma once

#include "puzzles/logic/solver/reason.h"

gboolean ay_logic_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                          GError **error);

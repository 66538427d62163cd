/* The value of a position and of each move. */
#pragma once

#include "core/position.h"

void ay_coins_figures(const AyPosition *position, AyFacts *facts);
gboolean ay_coins_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                          GError **error);

/* The value of a pawn race and of each move, with its reason. */
#pragma once

#include "core/position.h"

gboolean ay_race_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                         GError **error);

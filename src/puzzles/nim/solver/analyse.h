/* The value of a position and of each move. */
#pragma once

#include "core/position.h"

gboolean ay_nim_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                        GError **error);

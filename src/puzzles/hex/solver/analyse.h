/* The value of a position and of each move. */
#pragma once

#include "puzzles/hex/rules/game.h"

/* With AY_SHOW_WHY, the analysis's detail is an AyHexReason. */
gboolean ay_hex_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                        GError **error);

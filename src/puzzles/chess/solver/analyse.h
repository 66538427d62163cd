/* The analysis of a chess position: each move's value, what passing would change, and the reason. */
#pragma once

#include "core/position.h"

/* An AyGame's `analyse`. With AY_SHOW_WHY, the analysis's detail is an AyChessReason once it is known. */
gboolean ay_chess_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                          GError **error);

/* An AyGame's `prepare`. A job that stops is an error. */
gboolean ay_chess_prepare(const AyPosition *start, const AyJob *job, GError **error);

/* What the command line prints as JSON, and a web page's afterYou object gives. The results are floating
 * a{sv}. */
#pragma once

#include "teach/handout/worksheet.h"

/* What to ask the solver for. */
AyShow ay_printout_wants(gboolean with_reason);
GVariant *ay_printout_solution(const AyPosition *position, const AyAnalysis *analysis, gboolean with_reason);
GVariant *ay_printout_exercises(const AyWorksheet *sheet);
GVariant *ay_printout_error(const GError *error);
/* A value as seen by the position's player to move. */
GVariant *ay_printout_value(const AyPosition *position, AyValue value);

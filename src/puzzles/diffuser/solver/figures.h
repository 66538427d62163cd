/* What the page tells about a panel: its facts, its description, and the table that a builder takes. */
#pragma once

#include "core/position.h"

void ay_diffuser_figures(const AyPosition *position, AyFacts *facts);
char *ay_diffuser_describe(const AyPosition *position);
/* The cut list if it is shown, and else a row for each well of the whole wall. Numbers have decimal points.
 */
char *ay_diffuser_write_csv(const AyRecord *record);

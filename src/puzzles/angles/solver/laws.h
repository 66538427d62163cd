/* The five laws, written out for a triangle. */
#pragma once

#include "puzzles/angles/rules/state.h"

/* The equation in symbols, or filled in with the numbers. */
char *ay_angles_write_law(const AyAnglesState *self, AyLaw law, const AyLawCheck *check, gboolean filled);
/* What its sides come to. */
char *ay_angles_write_values(const AyLawCheck *check);
/* All that the law's card shows, for a screen reader. */
char *ay_angles_tell_law(const AyAnglesState *self, AyLaw law);

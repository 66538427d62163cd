/* Formulas in DIMACS CNF, the format of SAT solvers. Variable 3 becomes the atom X3. */
#pragma once

#include "core/reading.h"

gboolean ay_logic_dimacs_recognise(const char *text);
gboolean ay_logic_dimacs_read(const AyPuzzle *puzzle, const char *text, AyReading *reading, GError **error);

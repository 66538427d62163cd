/* Games of Hex in the Smart Game Format. Its Black is our Red. */
#pragma once

#include "core/reading.h"
#include "puzzles/hex/rules/sgf-syntax.h"

gboolean ay_hex_sgf_read(const AyPuzzle *puzzle, const char *text, AyReading *reading, GError **error);
char *ay_hex_sgf_write(const AyRecord *record);

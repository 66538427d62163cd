/* FEN and EPD as formats: one position, or one to a line. */
#pragma once

#include "core/reading.h"

gboolean ay_chess_fen_recognise(const char *text);
gboolean ay_chess_fen_read(const AyPuzzle *puzzle, const char *text, AyReading *reading, GError **error);
char *ay_chess_fen_write(const AyRecord *record);

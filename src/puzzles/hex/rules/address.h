/* The addresses of web boards that spell out a game of Hex. Nothing is fetched. */
#pragma once

#include "core/reading.h"

gboolean ay_hex_address_recognise(const char *text);
gboolean ay_hex_address_read(const AyPuzzle *puzzle, const char *text, AyReading *reading, GError **error);

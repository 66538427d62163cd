/* Positions inside other text: the lines of an EPD file, and web addresses that spell out a FEN. */
#pragma once

#include <glib.h>

/* What follows an operation's name in a line of EPD, without quotes; NULL if the line lacks it. */
char *ay_chess_epd_operand(const char *line, const char *name);
/* The FEN in a web address, or NULL. */
char *ay_chess_fen_in_address(const char *text);

/* Positions in Forsyth–Edwards Notation, and the test of whether one is legal. */
#pragma once

#include "puzzles/chess/rules/moves.h"

#define AY_CHESS_OPENING_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

/* Reads a legal position. Missing fields get their usual defaults. Rights that the position cannot have are
 * dropped, and `notice`, which may be NULL, then says so. */
gboolean ay_chess_fen_parse(const char *text, AyChessBoard *board, char **notice, GError **error);
char *ay_chess_fen_format(const AyChessBoard *board);

/* Whether the men stand so that a game can go on from here. */
gboolean ay_chess_check_legal(const AyChessBoard *board, GError **error);

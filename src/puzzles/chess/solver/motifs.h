/* The things with a name that happen in a line. */
#pragma once

#include "puzzles/chess/solver/lines.h"

/* Fills in the line's motifs. In a game that is won, only the winner's moves have any. */
void ay_chess_find_motifs(AyChessOracle *oracle, const AyChessBoard *board, AyChessLine *line);
/* The square of the pawn: a king on it catches the pawn, even if that moves first. */
AyChessSquares ay_chess_pawn_square(const AyChessBoard *board, AyChessSquare pawn);
/* With its king on one of these, a lone pawn wins whoever is to move. A rook's pawn is given none. */
AyChessSquares ay_chess_key_squares(const AyChessBoard *board, AyChessSquare pawn);
/* One or two sentences. `board` is the one at which the line begins. */
char *ay_chess_tell_motif(const AyChessBoard *board, const AyChessLine *line, const AyChessMotif *motif);

/* Men, positions and lines in translated words. */
#pragma once

#include "core/analysis.h"
#include "puzzles/chess/solver/reason.h"

/* "White" or "Black", marked with N_(). */
const char *ay_chess_side_name(AySide side);
/* "white knight" */
const char *ay_chess_man_name(AyChessMan man);
/* "g5, black knight" or "g4, empty" */
char *ay_chess_tell_square(const AyChessBoard *board, AyChessSquare square);
/* "Black to move" */
const char *ay_chess_tell_turn(const AyChessBoard *board);
char *ay_chess_tell_board(const AyChessBoard *board);
/* "White mates in 16 moves", for a value seen by `side`; NULL unless it has a distance above 0. */
char *ay_chess_tell_mate(AySide side, AyValue value);

/* Some moves of a line with their numbers. */
char *ay_chess_tell_moves(const AyChessBoard *board, const AyChessLine *line, int first, int end);
/* Its first moves, for programs. */
char *ay_chess_list_line(const AyChessBoard *board, const AyChessLine *line, int count);
/* One sentence on how the line ends. */
char *ay_chess_tell_goal(const AyChessLine *line);

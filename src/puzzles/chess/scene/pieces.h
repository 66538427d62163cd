/* The chessmen, drawn as turned boxwood and ebony. */
#pragma once

#include "draw/frame.h"
#include "puzzles/chess/rules/moves.h"

/* A man that suits a square of side `size`. */
void ay_chess_draw_man(const AyFrame *frame, AyChessMan man, AyPoint centre, double size);
/* The same standing on the board, with a shadow; `lift` raises it by that share of the square. */
void ay_chess_draw_standing(const AyFrame *frame, AyChessMan man, AyPoint centre, double size, double lift);

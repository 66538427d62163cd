/* The empty chessboard: maple and walnut squares in a rim that carries the coordinates. */
#pragma once

#include "puzzles/chess/scene/layout.h"

AyColour ay_chess_square_colour(const AyFrame *frame, gboolean dark);
/* It is slow, so draw it in a layer. */
void ay_chess_draw_woodwork(const AyChessLayout *layout);

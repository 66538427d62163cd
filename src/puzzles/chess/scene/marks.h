/* What is drawn on the board besides the men: the last move, check, legal moves, values, and Why's guards
 * and arrows. */
#pragma once

#include "puzzles/chess/scene/layout.h"

void ay_chess_draw_marks_under(const AyChessLayout *layout);
void ay_chess_draw_marks_over(const AyChessLayout *layout);
/* A frame just inside a square. */
void ay_chess_draw_outline(const AyChessLayout *layout, AyChessSquare square, AyRole role, double alpha);
/* The man whose guarded squares stand out, or AY_CHESS_NOWHERE. */
int ay_chess_featured_guard(const AyChessLayout *layout);

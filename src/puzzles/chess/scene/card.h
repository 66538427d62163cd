/* The card beside the board: every move with its value and, under Why, where it leads. */
#pragma once

#include "draw/target.h"
#include "puzzles/chess/scene/layout.h"

#define AY_CHESS_ROW_PREFIX "line-"

void ay_chess_draw_card(const AyChessLayout *layout);
/* Says whose turn it is, where there is no card to do so. */
void ay_chess_draw_turn(const AyChessLayout *layout);
/* The rows of the card, and the commands that walk through Why's lines. */
void ay_chess_add_line_targets(const AyChessLayout *layout, AyTargets *targets);

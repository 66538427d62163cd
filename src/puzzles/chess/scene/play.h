/* Making moves: the squares as targets, and the chooser for a promotion. */
#pragma once

#include "draw/target.h"
#include "puzzles/chess/scene/layout.h"

void ay_chess_add_play_targets(const AyChessLayout *layout, AyTargets *targets);
void ay_chess_draw_chooser(const AyChessLayout *layout);

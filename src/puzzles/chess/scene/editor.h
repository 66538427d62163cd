/* Setting a position up: a palette of men, and squares that take them. A board that is legal becomes the
 * page's position at once; one that is not yet legal is kept as the frame's draft. */
#pragma once

#include "draw/target.h"
#include "puzzles/chess/scene/layout.h"

/* The man that is chosen in the palette; it has no kind if none is. */
AyChessMan ay_chess_chosen_man(const AyChessLayout *layout);
void ay_chess_draw_palette(const AyChessLayout *layout);
void ay_chess_add_setup_targets(const AyChessLayout *layout, AyTargets *targets);
char *ay_chess_setup_prompt(const AyChessLayout *layout);

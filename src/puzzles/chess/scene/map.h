/* A map on the board, and the buttons that choose one. */
#pragma once

#include "draw/target.h"
#include "puzzles/chess/scene/layout.h"

/* While one is shown, a tap chooses the man to map, and moves have no badges. */
gboolean ay_chess_shows_map(const AyFrame *frame);
void ay_chess_draw_corresponding(const AyChessLayout *layout);
void ay_chess_draw_map(const AyChessLayout *layout);
void ay_chess_add_map_squares(const AyChessLayout *layout, AyTargets *targets);
/* They include the offer of a pawn race. */
/* NULL if no map is shown. */
char *ay_chess_map_legend(const AyFrame *frame);
void ay_chess_add_map_commands(const AyChessLayout *layout, AyTargets *targets);

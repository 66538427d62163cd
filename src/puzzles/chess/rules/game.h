/* The rules, as the functions of an AyGame. */
#pragma once

#include "puzzles/chess/rules/state.h"

/* A query that opens the board with a person on the side to move and the computer on the other. */
char *ay_chess_query(const AyChessBoard *board);
gboolean ay_chess_is_race(const AyParams *settings);
gpointer ay_chess_start(const AyParams *settings, GError **error);
AySide ay_chess_side_to_move(const AyPosition *position);
gboolean ay_chess_outcome(const AyPosition *position, AyValue *value);
gpointer ay_chess_apply(const AyPosition *position, const char *text, char **canonical, GError **error);
void ay_chess_list_move_texts(const AyPosition *position, GPtrArray *names);

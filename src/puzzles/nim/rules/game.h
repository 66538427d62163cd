/* The rules, as the functions of an AyGame. */
#pragma once

#include "core/position.h"
#include "puzzles/nim/rules/state.h"

gpointer ay_nim_start(const AyParams *settings, GError **error);
AySide ay_nim_side_to_move(const AyPosition *position);
gboolean ay_nim_outcome(const AyPosition *position, AyValue *value);
gpointer ay_nim_apply(const AyPosition *position, const char *move, char **canonical, GError **error);
void ay_nim_list_moves(const AyPosition *position, GPtrArray *moves);

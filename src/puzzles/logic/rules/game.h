/* The rules, as the functions of an AyGame. */
#pragma once

#include "core/position.h"
#include "puzzles/logic/rules/state.h"

gboolean ay_logic_starter(const AyParams *settings);
gpointer ay_logic_start(const AyParams *settings, GError **error);
AySide ay_logic_side_to_move(const AyPosition *position);
gboolean ay_logic_outcome(const AyPosition *position, AyValue *value);
gpointer ay_logic_apply(const AyPosition *position, const char *text, char **canonical, GError **error);
void ay_logic_list_moves(const AyPosition *position, GPtrArray *texts);

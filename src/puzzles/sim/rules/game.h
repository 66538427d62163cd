/* The rules, as the functions of an AyGame. */
#pragma once

#include "core/position.h"
#include "puzzles/sim/rules/state.h"

gboolean ay_sim_triangle_wins(const AyParams *settings);
gpointer ay_sim_start(const AyParams *settings, GError **error);
gboolean ay_sim_outcome(const AyPosition *position, AyValue *value);
gpointer ay_sim_apply(const AyPosition *position, const char *move, char **canonical, GError **error);
void ay_sim_list_moves(const AyPosition *position, GPtrArray *moves);

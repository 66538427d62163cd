/* The rules, as the functions of an AyGame. */
#pragma once

#include "core/position.h"
#include "puzzles/hex/rules/state.h"

const AyHexBoard *ay_hex_board(const AyPosition *position);
/* The link to the same position in True or False, or NULL if its formula is too large. */
const char *ay_hex_formula_link(const AyPosition *position);

void ay_hex_free_state(gpointer state);
gpointer ay_hex_start(const AyParams *settings, GError **error);
gboolean ay_hex_outcome(const AyPosition *position, AyValue *value);
gpointer ay_hex_apply(const AyPosition *position, const char *move, char **canonical, GError **error);
void ay_hex_list_moves(const AyPosition *position, GPtrArray *moves);

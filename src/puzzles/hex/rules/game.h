/* The rules, as the functions of an AyGame. */
#pragma once

#include "core/position.h"
#include "puzzles/hex/rules/state.h"

#define AY_HEX_SWAP "swap"

const AyHexBoard *ay_hex_board(const AyPosition *position);
/* Whether either side has a chain, as stones that were set up may give even the side to move. `winner` may be
 * NULL. */
gboolean ay_hex_is_decided(const AyHexBoard *board, AySide *winner);
/* Where the last move put its stone, or AY_HEX_NOWHERE at the start. */
int ay_hex_last_cell(const AyPosition *position);
/* Whether Blue may swap now, and whether now or after Red's move. */
gboolean ay_hex_may_swap(const AyPosition *position);
gboolean ay_hex_swap_is_open(const AyPosition *position);
/* The link to the same position in True or False, or NULL if its formula is too large or a swap is open. */
const char *ay_hex_formula_link(const AyPosition *position);

void ay_hex_free_state(gpointer state);
gpointer ay_hex_start(const AyParams *settings, GError **error);
gboolean ay_hex_outcome(const AyPosition *position, AyValue *value);
gpointer ay_hex_apply(const AyPosition *position, const char *move, char **canonical, GError **error);
void ay_hex_list_moves(const AyPosition *position, GPtrArray *moves);
AySide ay_hex_side_to_move(const AyPosition *position);
GStrv ay_hex_split_moves(const char *text);
char *ay_hex_canonical_stones(const char *text, char **notice, GError **error);

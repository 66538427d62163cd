/* The rules, as the functions of an AyGame. */
#pragma once

#include "core/position.h"
#include "puzzles/pizza/rules/state.h"

/* The text of the move that takes a slice, which is counted from 0. */
static inline char *ay_pizza_move(int slice) {
  return g_strdup_printf("%d", slice + 1);
}

AyValue ay_pizza_final_shares(const AyPizzaState *state, gint64 margin);
gboolean ay_pizza_outcome(const AyPosition *position, AyValue *value);
gpointer ay_pizza_apply(const AyPosition *position, const char *move, char **canonical, GError **error);
void ay_pizza_list_moves(const AyPosition *position, GPtrArray *moves);
gpointer ay_pizza_start(const AyParams *settings, GError **error);
void ay_pizza_free_state(gpointer state);

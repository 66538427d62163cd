#include "puzzles/pizza/rules/game.h"

/* The final shares for the player to move, who gets `margin` more of what is left. */
AyValue ay_pizza_final_shares(const AyPizzaState *state, gint64 margin) {
  const AySide mover = ay_pizza_to_move(state);
  return ay_pizza_shares(state->cutting->total,
                         state->eaten[mover] - state->eaten[ay_side_other(mover)] + margin);
}

gboolean ay_pizza_outcome(const AyPosition *position, AyValue *value) {
  const AyPizzaState *state = position->state;
  if (state->left == 0)
    *value = ay_pizza_final_shares(state, 0);
  return state->left == 0;
}

static gboolean check_move(const AyPizzaState *state, const char *move, int *slice, GError **error) {
  gint64 number = 0;
  if (!g_ascii_string_to_signed(move, 10, 1, state->cutting->count, &number, NULL))
    return ay_refuse(error, _("a move is a slice’s number, from 1 to %d"), state->cutting->count);
  *slice = (int)number - 1;
  if (!ay_pizza_remains(state, *slice))
    return ay_refuse(error, _("that slice is already eaten"));
  if (!ay_pizza_may_take(state, *slice))
    return ay_refuse(error, _("only slices %d and %d can be reached"), state->first + 1,
                     ay_pizza_last(state) + 1);
  return TRUE;
}

gpointer ay_pizza_apply(const AyPosition *position, const char *move, char **canonical, GError **error) {
  int slice = 0;
  if (!check_move(position->state, move, &slice, error))
    return NULL;
  const AyPizzaState next = ay_pizza_take(position->state, slice);
  g_atomic_rc_box_acquire(next.cutting);
  *canonical = ay_pizza_move(slice);
  return g_memdup2(&next, sizeof next);
}

void ay_pizza_list_moves(const AyPosition *position, GPtrArray *moves) {
  const AyPizzaState *state = position->state;
  for (int slice = 0; slice < state->cutting->count; slice++)
    if (ay_pizza_may_take(state, slice))
      g_ptr_array_add(moves, ay_pizza_move(slice));
}

gpointer ay_pizza_start(const AyParams *settings, GError **error) {
  AyPizzaCutting *cutting = ay_pizza_cutting_parse(ay_params_text(settings, "slices"), error);
  if (!cutting)
    return NULL;
  const AyPizzaState state = {cutting, g_str_equal(ay_params_text(settings, "shape"), "round"),
                              .left = cutting->count, .taken = -1};
  return g_memdup2(&state, sizeof state);
}

void ay_pizza_free_state(gpointer state) {
  g_atomic_rc_box_release(((AyPizzaState *)state)->cutting);
  g_free(state);
}

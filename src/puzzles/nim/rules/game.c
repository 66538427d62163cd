#include "puzzles/nim/rules/game.h"

#include "puzzles/nim/rules/heaps.h"

gpointer ay_nim_start(const AyParams *settings, GError **error) {
  const gboolean choosing = ay_params_flag(settings, "choose");
  AyNimState state = {
      .rules = {ay_params_choice(settings, "rule"), ay_params_int(settings, "limit"),
                g_str_equal(ay_params_text(settings, "last"), "wins")},
      .number = ay_params_int(settings, "start"),
      .choosing = choosing,
      .to_move = choosing ? AY_SIDE_SECOND : AY_SIDE_FIRST,
  };
  return !ay_nim_uses_heaps(settings) || ay_nim_set_up_heaps(&state, settings, error)
             ? g_memdup2(&state, sizeof state)
             : NULL;
}

AySide ay_nim_side_to_move(const AyPosition *position) {
  return ((const AyNimState *)position->state)->to_move;
}

gboolean ay_nim_outcome(const AyPosition *position, AyValue *value) {
  const AyNimState *state = position->state;
  const gboolean over = state->heap_count ? !ay_nim_next_take(state, &(AyNimTake){0}) : state->number == 0;
  if (over)
    *value = ay_value_distance(state->rules.last_wins ? AY_RESULT_LOSS : AY_RESULT_WIN, 0);
  return over;
}

static gpointer take_from_heap(const AyNimState *state, const char *move, char **canonical, GError **error) {
  AyNimState next = *state;
  AyNimTake take;
  if (!ay_nim_take_parse(state, move, &take, error))
    return NULL;
  next.heaps[take.heap] -= take.amount;
  next.to_move = ay_side_other(state->to_move);
  *canonical = ay_nim_take_text(state, take);
  return g_memdup2(&next, sizeof next);
}

gpointer ay_nim_apply(const AyPosition *position, const char *move, char **canonical, GError **error) {
  const AyNimState *state = position->state;
  if (state->heap_count)
    return take_from_heap(state, move, canonical, error);
  const AyNimReach reach = ay_nim_reach(state);
  const int least = state->choosing ? reach.lowest : 1;
  const int most = state->choosing ? reach.highest : state->number - reach.lowest;
  gint64 figure = 0;
  if (!g_ascii_string_to_signed(move, 10, least, most, &figure, NULL)) {
    ay_refuse(error,
              state->choosing ? _("the start is a whole number from %d to %d")
                              : _("the amount taken is a whole number from %d to %d"),
              least, most);
    return NULL;
  }
  const AyNimState next = {state->rules, (int)(state->choosing ? figure : state->number - figure),
                           .to_move = ay_side_other(state->to_move)};
  *canonical = ay_nim_move_to(state, next.number);
  return g_memdup2(&next, sizeof next);
}

void ay_nim_list_moves(const AyPosition *position, GPtrArray *moves) {
  const AyNimState *state = position->state;
  for (AyNimTake take = {0}; ay_nim_next_take(state, &take);)
    g_ptr_array_add(moves, ay_nim_take_text(state, take));
  if (state->heap_count)
    return;
  const AyNimReach reach = ay_nim_reach(state);
  for (int number = reach.highest; number >= reach.lowest; number--)
    g_ptr_array_add(moves, ay_nim_move_to(position->state, number));
}

#include "puzzles/logic/rules/game.h"

gboolean ay_logic_starter(const AyParams *settings) {
  return g_str_equal(ay_params_text(settings, "first"), "true");
}

gpointer ay_logic_start(const AyParams *settings, GError **error) {
  g_autoptr(AyLogicState) state = ay_logic_state_new(ay_params_text(settings, "formula"), error);
  if (!state)
    return NULL;
  state->mover = ay_logic_starter(settings);
  state->free_choice = g_str_equal(ay_params_text(settings, "mode"), "free");
  if (!state->free_choice && ay_formula_has_not(state->formula)) {
    ay_refuse(error, _("A formula with “not” needs the mode in which a move sets either value (mode=free)"));
    ay_error_offer(error, _("Allow Either Value"), "mode=free");
    return NULL;
  }
  return g_steal_pointer(&state);
}

AySide ay_logic_side_to_move(const AyPosition *position) {
  return position->ply % 2 ? AY_SIDE_SECOND : AY_SIDE_FIRST;
}

gboolean ay_logic_outcome(const AyPosition *position, AyValue *value) {
  const AyLogicState *state = position->state;
  if (!ay_logic_is_over(state))
    return FALSE;
  *value = ay_value_distance(state->rest->kind == state->mover ? AY_RESULT_WIN : AY_RESULT_LOSS, 0);
  return TRUE;
}

/* Returns -1 for what is no value. */
static int read_value(const char *text) {
  static const char *const spellings[] = {"0", "1", "false", "true"};
  for (int i = 0; i < (int)G_N_ELEMENTS(spellings); i++)
    if (g_ascii_strcasecmp(text, spellings[i]) == 0)
      return i % 2;
  return -1;
}

static gboolean read_move(const AyLogicState *state, const char *text, AyLogicMove *move, GError **error) {
  g_auto(GStrv) parts = g_strsplit(text, "=", 2);
  const int atom = parts[0] ? ay_formula_find(state->formula, parts[0]) : -1;
  if (atom < 0)
    return ay_refuse(error, _("the formula has no such atom"));
  if (!(ay_logic_unset(state) & ay_atom(atom)))
    return ay_refuse(error, _("that atom is already set"));
  const int value = parts[1] ? read_value(parts[1]) : state->free_choice ? -1 : state->mover;
  if (value < 0)
    return ay_refuse(error, _("say which value, as in %1$s=1 or %1$s=0"), state->formula->names[atom]);
  if (!state->free_choice && value != state->mover)
    return ay_refuse(error, _("in this mode a player sets only their own value"));
  *move = (AyLogicMove){atom, value};
  return TRUE;
}

gpointer ay_logic_apply(const AyPosition *position, const char *text, char **canonical, GError **error) {
  AyLogicMove move = {0};
  if (!read_move(position->state, text, &move, error))
    return NULL;
  *canonical = ay_logic_move_text(position->state, move.atom, move.value);
  return ay_logic_state_play(position->state, move.atom, move.value);
}

void ay_logic_list_moves(const AyPosition *position, GPtrArray *texts) {
  const AyLogicState *state = position->state;
  AyLogicMove moves[AY_LOGIC_MAX_MOVES];
  const int count = ay_logic_moves(state, state->mover, moves);
  for (int i = 0; i < count; i++)
    g_ptr_array_add(texts, ay_logic_move_text(state, moves[i].atom, moves[i].value));
}

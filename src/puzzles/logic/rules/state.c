#include "puzzles/logic/rules/state.h"

AyLogicState *ay_logic_state_new(const char *text, GError **error) {
  AyLogicState state = {.mover = TRUE, .last = -1, .has_board = text[0] == AY_LOGIC_BOARD_MARK};
  if (state.has_board && !ay_logic_board_parse(text, &state.board, error))
    return NULL;
  g_autofree char *generated = state.has_board ? ay_logic_board_formula(&state.board) : NULL;
  if (state.has_board && !generated) {
    ay_refuse(error, _("The formula of this board is past the limit of %d occurrences of atoms"),
              AY_LOGIC_MAX_OCCURRENCES);
    return NULL;
  }
  state.formula = ay_formula_parse(generated ? generated : text, error);
  if (!state.formula)
    return NULL;
  state.rest = ay_tree_folded(state.formula->tree, state.values);
  return g_memdup2(&state, sizeof state);
}

AyLogicState *ay_logic_state_play(const AyLogicState *self, int atom, gboolean value) {
  AyLogicState *next = g_memdup2(self, sizeof *self);
  next->formula = ay_formula_ref(self->formula);
  next->rest = ay_tree_folded(self->rest, ay_assign(atom, value));
  next->values.of[value] |= ay_atom(atom);
  next->mover = !self->mover;
  next->last = atom;
  return next;
}

void ay_logic_state_free(AyLogicState *self) {
  ay_formula_unref(self->formula);
  g_free(self->rest);
  g_free(self);
}

int ay_logic_moves(const AyLogicState *self, gboolean side, AyLogicMove moves[AY_LOGIC_MAX_MOVES]) {
  int count = 0;
  for (AyAtoms rest = ay_logic_unset(self); rest;) {
    const int atom = ay_atoms_pop(&rest);
    for (int value = FALSE; value <= TRUE; value++)
      if (self->free_choice || value == side)
        moves[count++] = (AyLogicMove){atom, value};
  }
  return count;
}

char *ay_logic_move_text(const AyLogicState *self, int atom, gboolean value) {
  return g_strconcat(self->formula->names[atom], !self->free_choice ? "" : value ? "=1" : "=0", NULL);
}

const char *ay_logic_side_name(gboolean side) {
  /* Translators: the names of the two players of True or False. */
  return side ? _("True") : _("False");
}

const char *ay_logic_value_name(gboolean value) {
  /* Translators: the two values of an atom in a formula. Keep them short. */
  return value ? _("true") : _("false");
}

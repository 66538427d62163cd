/* A position of True or False. A side is named by the value that it plays for. */
#pragma once

#include "core/position.h"
#include "puzzles/logic/rules/board-games.h"
#include "puzzles/logic/rules/formula.h"

extern const AyPuzzle ay_logic_puzzle;

typedef struct {
  AyFormula *formula;  /* as it was written */
  AyFormulaNode *rest; /* what is left of it */
  AyAssignment values;
  gboolean mover;
  gboolean free_choice; /* a move may set either value */
  int last;             /* the atom that was set last, or -1 */
  gboolean has_board;
  AyLogicBoard board;
} AyLogicState;

/* Reads a formula or a board's name. True moves first, in the mode of own values. */
AyLogicState *ay_logic_state_new(const char *text, GError **error);
AyLogicState *ay_logic_state_play(const AyLogicState *self, int atom, gboolean value);
void ay_logic_state_free(AyLogicState *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyLogicState, ay_logic_state_free)

static inline AyAtoms ay_logic_unset(const AyLogicState *self) {
  return ay_formula_atoms(self->formula) & ~self->values.of[FALSE] & ~self->values.of[TRUE];
}

static inline gboolean ay_logic_is_over(const AyLogicState *self) {
  return ay_tree_is_constant(self->rest);
}

typedef struct {
  int atom;
  gboolean value;
} AyLogicMove;

#define AY_LOGIC_MAX_MOVES (2 * AY_LOGIC_MAX_ATOMS)

/* Lists the moves of a side, and returns how many there are. */
int ay_logic_moves(const AyLogicState *self, gboolean side, AyLogicMove moves[AY_LOGIC_MAX_MOVES]);
/* "A", or with a free choice "A=1". */
char *ay_logic_move_text(const AyLogicState *self, int atom, gboolean value);
/* "True" or "False", translated. */
const char *ay_logic_side_name(gboolean side);
/* "true" or "false", translated. */
const char *ay_logic_value_name(gboolean value);

#include "puzzles/logic/minimax.h"

enum {
  MAX_ATOMS = 16
};

struct Minimax {
  const AyFormula *formula;
  gboolean free_choice;
  guint8 *memo; /* by the assignment in base 3: 0 for unknown, or 1 more than the answer */
  gsize powers[MAX_ATOMS + 1];
};

Minimax *minimax_new(const AyFormula *formula, gboolean free_choice) {
  Minimax self = {formula, free_choice, .powers = {1}};
  g_assert_cmpint(formula->atom_count, <=, MAX_ATOMS);
  for (int i = 0; i < MAX_ATOMS; i++)
    self.powers[i + 1] = 3 * self.powers[i];
  self.memo = g_malloc0(self.powers[formula->atom_count]);
  return g_memdup2(&self, sizeof self);
}

void minimax_free(Minimax *self) {
  g_free(self->memo);
  g_free(self);
}

int minimax_evaluate(const AyFormulaNode *tree, AyAssignment values) {
  int value = tree->kind == AY_NODE_TRUE || tree->kind == AY_NODE_AND;
  if (tree->kind == AY_NODE_ATOM)
    value = values.of[TRUE] & ay_atom(tree->atom)    ? TRUE
            : values.of[FALSE] & ay_atom(tree->atom) ? FALSE
                                                     : -1;
  for (const AyFormulaNode *child = tree + 1; child < ay_tree_end(tree); child = ay_tree_end(child)) {
    const int part = minimax_evaluate(child, values);
    if (part == ay_tree_owner(tree))
      return part != tree->negated;
    value = part < 0 ? -1 : value;
  }
  return value < 0 ? -1 : value != tree->negated;
}

static gboolean wins(Minimax *self, AyAssignment values, gsize index, gboolean mover) {
  if (self->memo[index])
    return self->memo[index] - 1;
  const int settled = minimax_evaluate(self->formula->tree, values);
  gboolean result = settled == mover;
  for (int atom = 0; settled < 0 && atom < self->formula->atom_count; atom++) {
    if ((values.of[FALSE] | values.of[TRUE]) & ay_atom(atom))
      continue;
    for (int value = FALSE; value <= TRUE && !result; value++) {
      AyAssignment next = values;
      next.of[value] |= ay_atom(atom);
      if (self->free_choice || value == mover)
        result = !wins(self, next, index + (value + 1) * self->powers[atom], !mover);
    }
  }
  self->memo[index] = result + 1;
  return result;
}

gboolean minimax_wins(Minimax *self, AyAssignment values, gboolean mover) {
  gsize index = 0;
  for (int value = FALSE; value <= TRUE; value++)
    for (AyAtoms rest = values.of[value]; rest;)
      index += (value + 1) * self->powers[ay_atoms_pop(&rest)];
  return wins(self, values, index, mover);
}

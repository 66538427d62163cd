#include "puzzles/logic/solver/game-tree.h"

static int grow(AyLogicGameTree *self, const AyFormulaNode *formula, AyLogicTreeNode node) {
  const int index = self->count++;
  node.first_leaf = self->leaves;
  node.is_leaf = ay_tree_is_constant(formula);
  node.value = node.is_leaf ? formula->kind == AY_NODE_TRUE : !node.mover;
  self->leaves += node.is_leaf;
  self->depth = MAX(self->depth, node.depth);
  for (int atom = 0; atom < AY_LOGIC_MAX_ATOMS; atom++) {
    if (!(ay_tree_atoms(formula) & ay_atom(atom)))
      continue;
    g_autofree AyFormulaNode *rest = ay_tree_folded(formula, ay_assign(atom, node.mover));
    const int child = grow(self, rest, (AyLogicTreeNode){index, node.depth + 1, atom, !node.mover});
    if (self->nodes[child].value == node.mover)
      node.value = node.mover;
  }
  node.leaves = self->leaves - node.first_leaf;
  self->nodes[index] = node;
  return index;
}

AyLogicGameTree ay_logic_game_tree(const AyFormulaNode *formula) {
  AyLogicGameTree self = {0};
  g_assert(ay_atoms_count(ay_tree_atoms(formula)) <= AY_LOGIC_TREE_ATOMS);
  for (int side = TRUE; side >= FALSE; side--)
    self.starts[side] = grow(&self, formula, (AyLogicTreeNode){.parent = -1, .mover = side});
  return self;
}

#include "puzzles/logic/rules/tree.h"

#include <string.h>

AyAtoms ay_tree_atoms(const AyFormulaNode *tree) {
  AyAtoms atoms = 0;
  for (const AyFormulaNode *node = tree; node < ay_tree_end(tree); node++)
    atoms |= node->kind == AY_NODE_ATOM ? ay_atom(node->atom) : 0;
  return atoms;
}

int ay_tree_occurrences(const AyFormulaNode *tree) {
  int count = 0;
  for (const AyFormulaNode *node = tree; node < ay_tree_end(tree); node++)
    count += !ay_tree_is_group(node);
  return count;
}

static AyFormulaNode constant(gboolean value, const AyFormulaNode *from) {
  return (AyFormulaNode){value ? AY_NODE_TRUE : AY_NODE_FALSE, .size = 1, .origin = from->origin};
}

AyFormulaNode *ay_tree_adopt(AyFormulaNodeKind kind, AyFormulaNode *child) {
  const int size = child->size;
  if (child->kind != kind || child->negated)
    return child + size;
  memmove(child, child + 1, (size - 1) * sizeof *child);
  return child + size - 1;
}

void ay_tree_close(AyFormulaNode *group, const AyFormulaNode *end) {
  if (end == group + 1) {
    *group = constant(ay_tree_owner(group) == group->negated, group);
  } else if (ay_tree_end(group + 1) == end) {
    group[1].negated ^= group->negated;
    memmove(group, group + 1, group[1].size * sizeof *group);
  } else {
    group->size = end - group;
  }
}

static AyFormulaNode fold_leaf(const AyFormulaNode *leaf, AyAssignment values) {
  if (leaf->kind != AY_NODE_ATOM)
    return constant(leaf->kind != leaf->negated, leaf);
  const AyAtoms atom = ay_atom(leaf->atom);
  if (!(atom & (values.of[FALSE] | values.of[TRUE])))
    return *leaf;
  return constant(((atom & values.of[TRUE]) != 0) != leaf->negated, leaf);
}

void ay_tree_fold(const AyFormulaNode *tree, AyAssignment values, AyFormulaNode *out) {
  if (!ay_tree_is_group(tree)) {
    *out = fold_leaf(tree, values);
    return;
  }
  const AyAtoms set = values.of[FALSE] | values.of[TRUE];
  AyFormulaNode *end = out + 1;
  *out = *tree;
  for (const AyFormulaNode *child = tree + 1, *last = ay_tree_end(tree); child < last;) {
    /* Most of a solver's time goes here, on atoms that stay. */
    if (child->kind == AY_NODE_ATOM && !(set & ay_atom(child->atom))) {
      *end++ = *child++;
      continue;
    }
    ay_tree_fold(child, values, end);
    if (end->kind == ay_tree_owner(tree)) {
      *out = constant(end->kind != tree->negated, end);
      return;
    }
    end = ay_tree_is_constant(end) ? end : ay_tree_adopt(tree->kind, end);
    child = ay_tree_end(child);
  }
  ay_tree_close(out, end);
}

AyFormulaNode *ay_tree_folded(const AyFormulaNode *tree, AyAssignment values) {
  AyFormulaNode *folded = g_new(AyFormulaNode, tree->size);
  ay_tree_fold(tree, values, folded);
  return folded;
}

AyFormulaNode *ay_tree_substituted(const AyFormulaNode *tree, AyAssignment values) {
  AyFormulaNode *copy = g_memdup2(tree, tree->size * sizeof *tree);
  for (AyFormulaNode *node = copy; node < ay_tree_end(copy); node++)
    if (node->kind == AY_NODE_ATOM && ay_atom(node->atom) & (values.of[FALSE] | values.of[TRUE]))
      node->kind = ay_atom(node->atom) & values.of[TRUE] ? AY_NODE_TRUE : AY_NODE_FALSE;
  return copy;
}

static void step(const AyFormulaNode *tree, AyFormulaNode *out) {
  if (!ay_tree_is_group(tree)) {
    *out = fold_leaf(tree, (AyAssignment){0});
    return;
  }
  AyFormulaNode *end = out + 1;
  *out = *tree;
  for (const AyFormulaNode *child = tree + 1; child < ay_tree_end(tree); child = ay_tree_end(child)) {
    if (!ay_tree_is_constant(child) || child->negated) {
      step(child, end);
      end = ay_tree_adopt(tree->kind, end);
    } else if (child->kind == ay_tree_owner(tree)) {
      *out = *child;
      out->negated = tree->negated;
      return;
    }
  }
  ay_tree_close(out, end);
}

AyFormulaNode *ay_tree_stepped(const AyFormulaNode *tree) {
  gboolean foldable = FALSE;
  for (const AyFormulaNode *node = tree; node < ay_tree_end(tree); node++)
    foldable |= ay_tree_is_constant(node) && (node != tree || node->negated);
  AyFormulaNode *stepped = foldable ? g_new(AyFormulaNode, tree->size) : NULL;
  if (stepped)
    step(tree, stepped);
  return stepped;
}

static void push_negation(const AyFormulaNode *tree, gboolean negated, AyFormulaNode *out) {
  *out = *tree;
  out->negated ^= negated;
  if (!ay_tree_is_group(tree)) {
    *out = fold_leaf(out, (AyAssignment){0});
    return;
  }
  negated = out->negated;
  out->negated = FALSE;
  out->kind = ay_tree_owner(tree) != negated ? AY_NODE_OR : AY_NODE_AND;
  AyFormulaNode *end = out + 1;
  for (const AyFormulaNode *child = tree + 1; child < ay_tree_end(tree); child = ay_tree_end(child)) {
    push_negation(child, negated, end);
    end = ay_tree_adopt(out->kind, end);
  }
  ay_tree_close(out, end);
}

AyFormulaNode *ay_tree_circuit(const AyFormulaNode *tree) {
  AyFormulaNode *circuit = g_new(AyFormulaNode, tree->size);
  push_negation(tree, FALSE, circuit);
  return circuit;
}

/* A formula as a flat tree: a node is followed by its children, so a subtree is a slice of one array. */
#pragma once

#include "puzzles/logic/rules/limits.h"

typedef enum {
  AY_NODE_FALSE,
  AY_NODE_TRUE,
  AY_NODE_ATOM,
  AY_NODE_AND,
  AY_NODE_OR
} AyFormulaNodeKind;

typedef struct {
  guint8 kind; /* an AyFormulaNodeKind */
  guint8 atom;
  guint16 negated;
  guint16 size;   /* of the subtree, in nodes */
  guint16 origin; /* the node's index in the formula as it was written */
} AyFormulaNode;

/* The atoms that are set: those in `of[FALSE]` to false, and those in `of[TRUE]` to true. */
typedef struct {
  AyAtoms of[2];
} AyAssignment;

/* The children of `node` run from node + 1 to its end, and each one's end is the next one. */
static inline const AyFormulaNode *ay_tree_end(const AyFormulaNode *node) {
  return node + node->size;
}

static inline gboolean ay_tree_is_constant(const AyFormulaNode *node) {
  return node->kind <= AY_NODE_TRUE;
}

static inline gboolean ay_tree_is_group(const AyFormulaNode *node) {
  return node->kind >= AY_NODE_AND;
}

/* The value that one child is enough to give a group: true for "or", false for "and". */
static inline gboolean ay_tree_owner(const AyFormulaNode *group) {
  return group->kind == AY_NODE_OR;
}

static inline AyAssignment ay_assign(int atom, gboolean value) {
  return (AyAssignment){{value ? 0 : ay_atom(atom), value ? ay_atom(atom) : 0}};
}

AyAtoms ay_tree_atoms(const AyFormulaNode *tree);
int ay_tree_occurrences(const AyFormulaNode *tree);

/* Puts in the values and folds all constants. `out` has room for tree->size nodes. */
void ay_tree_fold(const AyFormulaNode *tree, AyAssignment values, AyFormulaNode *out);

/* These return new trees, to be freed with g_free(). */
AyFormulaNode *ay_tree_folded(const AyFormulaNode *tree, AyAssignment values);
/* With the values in place of their atoms, and nothing folded. */
AyFormulaNode *ay_tree_substituted(const AyFormulaNode *tree, AyAssignment values);
/* With each constant folded into its own group only, or NULL if there is nothing to fold. */
AyFormulaNode *ay_tree_stepped(const AyFormulaNode *tree);
/* With every "not" moved onto an atom, by De Morgan's laws: a circuit of switches. */
AyFormulaNode *ay_tree_circuit(const AyFormulaNode *tree);

/* For building a tree in place. Takes in the subtree at `child`, which ends the array, and returns the new
 * end: a child of the group's own kind gives up its children. */
AyFormulaNode *ay_tree_adopt(AyFormulaNodeKind kind, AyFormulaNode *child);
/* Completes the group whose children end at `end`. One child replaces it; with none it is a constant. */
void ay_tree_close(AyFormulaNode *group, const AyFormulaNode *end);

/* Every game on a small formula in the mode of own values, with either side to start. */
#pragma once

#include "puzzles/logic/rules/tree.h"

enum {
  AY_LOGIC_TREE_ATOMS = 4,
  AY_LOGIC_TREE_NODES = 2 * (1 + 4 + 12 + 24 + 24)
};

typedef struct {
  int parent;     /* -1 at a start */
  int depth;      /* in moves */
  int atom;       /* that was set last */
  gboolean mover; /* who chooses next */
  gboolean value; /* of the formula in the end, with best play */
  int first_leaf, leaves;
  gboolean is_leaf;
} AyLogicTreeNode;

typedef struct {
  AyLogicTreeNode nodes[AY_LOGIC_TREE_NODES]; /* parents first */
  int count, leaves, depth;
  int starts[2]; /* by the side that starts; True's games come first */
} AyLogicGameTree;

/* The formula has at most AY_LOGIC_TREE_ATOMS atoms. Those that no longer matter are left out, since to set
 * one is to pass, which never helps in this mode. */
AyLogicGameTree ay_logic_game_tree(const AyFormulaNode *formula);

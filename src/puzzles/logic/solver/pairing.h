/* Pairing strategies: disjoint pairs of atoms such that one atom from each is enough to win. */
#pragma once

#include "core/job.h"
#include "puzzles/logic/rules/tree.h"

typedef struct {
  int count;
  AyAtoms pairs[AY_LOGIC_MAX_ATOMS / 2];
} AyPairing;

/* Looks for pairs with which `side` wins moving second, in a folded tree in which no atom has both signs.
 * The effort is bounded, so on a large formula FALSE does not prove that there are none. */
gboolean ay_pairing_find(const AyFormulaNode *tree, gboolean side, const AyJob *job, AyPairing *pairing);

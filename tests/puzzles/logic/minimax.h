/* The slow, obvious solver: minimax over assignments with a memo, which stops at the first winning move. */
#pragma once

#include "puzzles/logic/rules/formula.h"

typedef struct Minimax Minimax;

/* For at most 16 atoms. A memo serves one starter. */
Minimax *minimax_new(const AyFormula *formula, gboolean free_choice);
void minimax_free(Minimax *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Minimax, minimax_free)

/* Whether the player to move wins. */
gboolean minimax_wins(Minimax *self, AyAssignment values, gboolean mover);
/* TRUE, FALSE, or -1 while the values do not settle it. */
int minimax_evaluate(const AyFormulaNode *tree, AyAssignment values);

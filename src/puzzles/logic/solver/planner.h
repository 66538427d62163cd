/* Plans in True or False. A plan settles on one value for each atom that it needs, so it holds in both modes.
 */
#pragma once

#include "core/plan.h"
#include "puzzles/logic/solver/values.h"

/* Up to so many atoms every proof is complete. */
#define AY_LOGIC_PROVED_ATOMS 12

/* The atoms of a folded tree that have both signs. */
AyAtoms ay_logic_two_sided(const AyFormulaNode *tree);
/* The plan of the side with the value `prover`, or NULL if it has none, or none that is short enough. */
AyPlanNode *ay_logic_find_plan(AyLogicSolver *solver, const AyLogicState *state, gboolean prover,
                               const AyJob *job);

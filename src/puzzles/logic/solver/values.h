/* The exact solver of both modes. Where every atom has one sign only, each side's best value for an atom is
 * plain, and the free game is the same as the game of own values. So the solver needs no mode. */
#pragma once

#include "core/job.h"
#include "puzzles/logic/rules/state.h"
#include "puzzles/logic/rules/tree.h"
#include "puzzles/logic/solver/transpositions.h"

#define AY_LOGIC_MAX_TABLE_BYTES ((gsize)96 << 20)

/* For one thread. */
typedef struct AyLogicSolver AyLogicSolver;

AyLogicSolver *ay_logic_solver_new(const AyJob *job, gsize max_table_bytes);
void ay_logic_solver_free(AyLogicSolver *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyLogicSolver, ay_logic_solver_free)

/* Solves a tree with `mover` to move. `unset` holds its atoms, and any others that can still be played.
 * Returns FALSE if the job has stopped and the proof needs a search. */
gboolean ay_logic_solve(AyLogicSolver *self, const AyFormulaNode *tree, AyAtoms unset, gboolean mover,
                        AyLogicProof *proof);
/* The move that looks best without a search, in a folded tree that is no constant. */
AyLogicProof ay_logic_guess(const AyFormulaNode *tree, gboolean mover);
/* Whether no atom of a folded tree has both signs. Then `best` gets the value that True wants for each. */
gboolean ay_logic_is_one_sided(const AyFormulaNode *tree, AyAssignment *best);
/* Splits a folded tree into parts that share no atom, and returns how many there are. */
int ay_logic_parts(const AyFormulaNode *tree, AyAtoms parts[AY_LOGIC_MAX_ATOMS]);
/* The values that give these atoms to a side, where `best` is as above. */
static inline AyAssignment ay_logic_give(AyAssignment best, AyAtoms atoms, gboolean side) {
  return (AyAssignment){{best.of[!side] & atoms, best.of[side] & atoms}};
}

/* The job to ask from now on. Proofs are kept. */
void ay_logic_solver_set_job(AyLogicSolver *self, const AyJob *job);
/* Solves the position after a side's move, with the other side to move. */
gboolean ay_logic_solve_after(AyLogicSolver *solver, const AyLogicState *state, gboolean side,
                              AyLogicMove move, AyLogicProof *reply);

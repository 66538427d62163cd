#include "core/claim.h"
#include "core/link.h"
#include "puzzles/logic/solver/analyse.h"
#include "puzzles/logic/solver/pairing.h"

/* Whether `winner` wins with `starter` to move. */
static gboolean wins(const AyLogicState *state, gboolean winner, gboolean starter, const AyJob *job) {
  g_autoptr(AyLogicSolver) solver = ay_logic_solver_new(job, AY_LOGIC_MAX_TABLE_BYTES);
  AyLogicProof proof;
  return ay_logic_solve(solver, state->rest, ay_logic_unset(state), starter, &proof) &&
         proof.wins == (winner == starter);
}

static void check_pairs(const AyJob *job, AyFinding *finding) {
  g_autoptr(AyLogicState) brackets = ay_logic_state_new("(A+B)(C+D)(E+F)", NULL);
  g_autoptr(AyLogicState) other = ay_logic_state_new("AB+C", NULL);
  const gboolean first = wins(brackets, TRUE, TRUE, job), second = wins(brackets, TRUE, FALSE, job);
  AyPairing pairing;
  ay_pairing_find(brackets->rest, TRUE, job, &pairing);
  finding->verdict = first && second ? AY_VERDICT_HOLDS : AY_VERDICT_WRONG;
  /* Translators: each %s is True or False. */
  finding->found = g_strdup_printf(_("Winner if True starts: %s. Winner if False starts: %s. Pairs in True’s "
                                     "strategy: %d. On AB+C the two winners are %s and %s."),
                                   ay_logic_side_name(first), ay_logic_side_name(second), pairing.count,
                                   ay_logic_side_name(wins(other, TRUE, TRUE, job)),
                                   ay_logic_side_name(wins(other, TRUE, FALSE, job)));
  finding->link = g_strdup(AY_LINK_SCHEME "logic");
}

const AyClaim ay_logic_claims[] = {
    {"logic-pairs", N_("True wins (A+B)(C+D)(E+F) whoever starts."), check_pairs},
    {NULL},
};

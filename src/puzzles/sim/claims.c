#include "core/claim.h"
#include "core/text.h"
#include "puzzles/sim/solver.h"

static void check_second(const AyJob *job, AyFinding *finding) {
  const AyValue value = ay_sim_solve(6, 0, 0, job);
  finding->verdict = value.result == AY_RESULT_LOSS ? AY_VERDICT_HOLDS : AY_VERDICT_WRONG;
  finding->found = g_strdup_printf(
      ngettext("Best play lasts %d move.", "Best play lasts %d moves.", value.plies), value.plies);
  finding->link = g_strdup("after-you:sim");
}

const AyClaim ay_sim_claims[] = {
    {"sim-second", N_("The second player wins Sim."), check_second},
    {NULL},
};

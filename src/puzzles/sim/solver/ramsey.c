#include "puzzles/sim/solver/ramsey.h"

#include "puzzles/sim/solver/proof.h"
#include "puzzles/sim/solver/reason.h"

void ay_sim_explain_forced_triangle(int points, AyAnalysis *analysis) {
  const AySimProof proof = ay_sim_proof_for(points, AY_SIM_TOLD_FAN);
  for (int step = AY_SIM_STEP_FAN; step <= AY_SIM_STEP_OTHER; step++) {
    g_autofree char *sentence = ay_sim_proof_sentence(&proof, step);
    g_autofree char *upshot =
        step == AY_SIM_STEP_OTHER ? ay_sim_proof_sentence(&proof, AY_SIM_STEP_NO_DRAW) : NULL;
    ay_analysis_say(analysis, g_strjoin(" ", sentence, upshot, NULL));
    ay_analysis_illustrate(analysis, AY_SIM_PICTURE_FORCED, step);
  }
}

void ay_sim_explain_two_triangles(AyAnalysis *analysis) {
  ay_analysis_say(
      analysis,
      g_strdup(_("A full board even has two triangles that are each all one colour. Count the others: a "
                 "mixed triangle has exactly two corners where red meets blue.")));
  ay_analysis_illustrate_aside(analysis, AY_SIM_PICTURE_MIXED_TRIANGLE, 0);
  ay_analysis_say(analysis,
                  g_strdup(_("Five edges make the most such corners when two have one colour and three "
                             "the other: 2 × 3 = 6 at a point.")));
  ay_analysis_illustrate_aside(analysis, AY_SIM_PICTURE_CORNERS, 0);
  ay_analysis_say(analysis,
                  g_strdup(_("So six points have at most 36 such corners, enough for 18 mixed triangles. "
                             "But there are 20 triangles, so at least two are not mixed.")));
  ay_analysis_illustrate_aside(analysis, AY_SIM_PICTURE_ALL_TRIANGLES, 0);
}

#include "puzzles/nim/solver/analyse.h"

#include "puzzles/nim/solver/heaps.h"
#include "puzzles/nim/solver/values.h"

gboolean ay_nim_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                        GError **error) {
  const AyNimState *state = position->state;
  if (state->heap_count) {
    ay_nim_analyse_heaps(position, wanted, job, analysis);
    return TRUE;
  }
  const AyNimRung rung = ay_nim_rung_below(&state->rules, state->number);
  AyNimReach reach = ay_nim_reach(state);
  /* Of too many moves, list the one that wins. From a rung all lose equally slowly, so list the first. */
  analysis->only_best = reach.highest - reach.lowest >= AY_MAX_LISTED_MOVES;
  if (analysis->only_best && rung.number < state->number)
    reach = (AyNimReach){rung.number, rung.number};
  else if (analysis->only_best)
    reach.lowest = reach.highest - AY_MAX_LISTED_MOVES + 1;
  for (int number = reach.highest; number >= reach.lowest; number--) {
    g_autofree char *move = ay_nim_move_to(state, number);
    const AyValue after = state->choosing ? ay_nim_value(&state->rules, number)
                                          : ay_nim_value_near(&state->rules, rung, number);
    ay_analysis_add_move(analysis, move, ay_value_before_move(after));
  }
  analysis->can_pass = wanted & AY_SHOW_PASS && !state->choosing;
  analysis->if_pass = ay_value_flip(ay_nim_value_near(&state->rules, rung, state->number));

  return TRUE;
}

#include "puzzles/nim/solver/analyse.h"

#include "puzzles/nim/solver/heaps.h"
#include "puzzles/nim/solver/values.h"

enum {
  MOST_RUNGS = 20
};

/* Only the rungs that are on the board with the counter are built, so that the game stays in view. */
static void build_ladder(const AyPosition *position, AyAnalysis *analysis) {
  const AyNimState *state = position->state;
  const int lowest = MAX(0, 10 * (state->number / 10 + 1 - AY_NIM_MOST_ROWS));
  int rung = ay_nim_rung_below(&state->rules, lowest).number;
  for (int count = 0; rung <= state->number && count < MOST_RUNGS;
       rung = ay_nim_next_rung(&state->rules, rung), count++) {
    if (rung < lowest)
      continue;
    g_autofree char *expect =
        rung == 0 ? g_strdup("last = wins")
                  : g_strdup_printf("after-you:nim?start=%d&rule=%s&limit=%d&last=%s @ winner = second", rung,
                                    ay_params_text(position->params, "rule"), state->rules.fixed_limit,
                                    ay_params_text(position->params, "last"));
    ay_analysis_explain(analysis, ay_nim_reason(&state->rules, rung), "%s", expect);
    ay_analysis_illustrate_aside(analysis, AY_NIM_PICTURE_RUNG, rung);
  }
}

static void explain(const AyPosition *position, AyAnalysis *analysis) {
  const AyNimState *state = position->state;
  const gboolean on_rung = ay_nim_rung_below(&state->rules, state->number).number == state->number;
  ay_analysis_explain(analysis,
                      g_strdup(_("The losing numbers form a ladder: whoever must move from a rung loses.")),
                      "%s", "");
  ay_analysis_explain(analysis, state->choosing ? NULL : ay_nim_reason(&state->rules, state->number),
                      "winner = %s", ay_winner_id(state->to_move, on_rung ? AY_RESULT_LOSS : AY_RESULT_WIN));
  build_ladder(position, analysis);
}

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
  if (wanted & AY_SHOW_WHY)
    explain(position, analysis);
  return TRUE;
}

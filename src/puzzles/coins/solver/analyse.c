#include "puzzles/coins/solver/analyse.h"

#include "puzzles/coins/solver/words.h"

/* These are for JSON and lessons. The page shows an illegal reply on the table instead: it depends on the
 * players, and the window keeps an analysis when they change. */
void ay_coins_figures(const AyPosition *position, AyFacts *facts) {
  const AyCoinsState *state = position->state;
  int failure = 0;

  ay_facts_add(facts, (AyFact){"room_left", g_variant_new_boolean(state->room_left)});
  ay_facts_add(facts, (AyFact){"coins", g_variant_new_int32(state->count)});
  for (const AyCoinsState *each = state; each; each = each->previous)
    if (ay_coins_reply_fails(position->params, each))
      failure = each->count + 1;
  if (failure)
    ay_facts_add(facts, (AyFact){"illegal_reply", g_variant_new_int32(failure)});
}

gboolean ay_coins_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                          GError **error) {
  g_auto(AyCoinsArrangement) arrangement = ay_coins_arrangement_of(position->state);
  const AyCoinsProof proof = ay_coins_prove(&arrangement);
  analysis->value = proof.value;
  analysis->only_best = TRUE;
  if (proof.value.result == AY_RESULT_WIN) {
    g_autofree char *move = ay_coins_spot_format(proof.move);
    ay_analysis_add_move(analysis, move, proof.value);
  } else if (proof.value.result == AY_RESULT_LOSS) {
    g_autoptr(GRand) random = g_rand_new();
    analysis->guess = ay_coins_spot_format(ay_coins_resist(&arrangement, random));
  }
  if (proof.reason == AY_COINS_UNKNOWN)
    analysis->remark = g_strdup(ay_coins_tell_why(&arrangement, proof.reason));
  else if (proof.reason != AY_COINS_TAKE_LAST)
    analysis->remark = g_strdup(_("Proved by the half-turn strategy."));
  if (proof.reason != AY_COINS_UNKNOWN && wanted & AY_SHOW_WHY)
    ay_analysis_explain(analysis, g_strdup(ay_coins_tell_why(&arrangement, proof.reason)), "winner = %s",
                        ay_winner_id(ay_position_to_move(position), analysis->value.result));
  /* Both sides have the same moves, so a pass hands the position over with its value. */
  analysis->can_pass = (wanted & AY_SHOW_PASS) != 0;
  analysis->if_pass = ay_value_flip(proof.value);
  return TRUE;
}

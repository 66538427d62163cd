#include "puzzles/coins/solver/analyse.h"

#include "puzzles/coins/solver/pockets.h"
#include "puzzles/coins/solver/strip.h"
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

static AyCoinsProof proof_by_counting(gboolean wins, AyCoinsSpot move) {
  return (AyCoinsProof){AY_COINS_COUNTED, {wins ? AY_RESULT_WIN : AY_RESULT_LOSS, AY_VALUE_STRATEGY}, move};
}

/* The half-turn's proof is kept where there is one, since it is the plainer. */
static void solve_strip(const AyCoinsArrangement *arrangement, AyCoinsProof *proof, AyAnalysis *analysis) {
  AyCoinsStrip *strip = ay_coins_strip_solve(arrangement);
  ay_analysis_set_detail(analysis, strip, ay_coins_strip_size(strip->band_count));
  ay_facts_add(analysis->facts, (AyFact){"grundy", g_variant_new_int32(strip->sum)});
  ay_facts_add(analysis->facts, (AyFact){"stretches", g_variant_new_int32(strip->count)});
  if (proof->reason == AY_COINS_UNKNOWN)
    *proof = proof_by_counting(strip->sum != 0, strip->sum ? ay_coins_strip_move(strip) : AY_COINS_CENTRE);
  g_assert((strip->sum != 0) == (proof->value.result == AY_RESULT_WIN));
}

static void solve_pockets(const AyCoinsArrangement *arrangement, const AyJob *job, AyCoinsProof *proof,
                          AyAnalysis *analysis) {
  AyCoinsPockets *pockets = ay_coins_pockets_solve(arrangement, job);
  if (!pockets)
    return;
  ay_analysis_set_detail(analysis, pockets, ay_coins_pockets_size(pockets->count));
  ay_facts_add(analysis->facts, (AyFact){"pockets", g_variant_new_int32(pockets->count)});
  ay_facts_add(analysis->facts, (AyFact){"sure_pockets", g_variant_new_int32(pockets->sure)});
  ay_facts_add(analysis->facts, (AyFact){"pocket_pairs", g_variant_new_int32(pockets->pairs)});
  *proof = proof_by_counting(pockets->wins, pockets->move);
}

AyCoinsProof ay_coins_solve(const AyCoinsArrangement *arrangement, const AyJob *job, AyAnalysis *analysis) {
  AyCoinsProof proof = ay_coins_prove(arrangement);
  if (arrangement->table.shape == AY_COINS_STRIP)
    solve_strip(arrangement, &proof, analysis);
  else if (proof.reason == AY_COINS_UNKNOWN)
    solve_pockets(arrangement, job, &proof, analysis);
  return proof;
}

gboolean ay_coins_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                          GError **error) {
  g_auto(AyCoinsArrangement) arrangement = ay_coins_arrangement_of(position->state);
  const AyCoinsProof proof = ay_coins_solve(&arrangement, job, analysis);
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
    analysis->remark = g_strdup(ay_coins_tell_why_unknown(&arrangement));
  else if (proof.reason != AY_COINS_TAKE_LAST && proof.reason != AY_COINS_COUNTED)
    analysis->remark = g_strdup(_("Proved by the half-turn strategy."));
  /* Both sides have the same moves, so a pass hands the position over with its value. */
  analysis->can_pass = (wanted & AY_SHOW_PASS) != 0;
  analysis->if_pass = ay_value_flip(proof.value);
  return TRUE;
}

#include "puzzles/coins/solver/prover.h"

#include "puzzles/coins/solver/analyse.h"
#include "puzzles/coins/solver/mirror.h"
#include "puzzles/coins/solver/reason.h"

/* A stand remembers the number of coins with which its idea began. */
static int began_at(const AyStand *stand) {
  return *(const int *)ay_stand_recall(stand);
}

static void carry_on(const AyPosition *position, const AyStand *before, AyAnalysis *analysis) {
  const AyCoinsState *state = position->state;
  AyCoinsSpot move = ay_coins_twin(state->coin);
  if (before->idea == AY_IDEA_POCKETS) {
    AyCoinsPockets *pockets = ay_coins_pockets_follow(state, began_at(before));
    if (!pockets)
      return;
    ay_analysis_set_detail(analysis, pockets, ay_coins_pockets_size(pockets->count));
    move = pockets->move;
  }
  analysis->stand.idea = before->idea;
  analysis->stand.memory = g_bytes_ref(before->memory);
  if (ay_is_provers_turn(position, analysis))
    analysis->stand.move = ay_coins_spot_format(move);
}

static AyIdea find_idea(AyCoinsReason reason, AyCoinsShape shape, const AyAnalysis *found) {
  if (reason == AY_COINS_UNKNOWN)
    return AY_IDEA_NONE;
  if (ay_coins_is_mirrored(reason))
    return AY_IDEA_TWINS;
  if (reason == AY_COINS_TAKE_LAST)
    return AY_IDEA_CASES;
  if (shape == AY_COINS_STRIP)
    return AY_IDEA_STRETCHES;
  return ((const AyCoinsPockets *)found->detail)->after_move ? AY_IDEA_CASES : AY_IDEA_POCKETS;
}

static void settle(const AyPosition *position, const AyStand *before, AyProofWork *work,
                   AyAnalysis *analysis) {
  if (before && (before->idea == AY_IDEA_TWINS || before->idea == AY_IDEA_POCKETS)) {
    carry_on(position, before, analysis);
    return;
  }
  g_auto(AyCoinsArrangement) arrangement = ay_coins_arrangement_of(position->state);
  g_autoptr(AyAnalysis) found = ay_analysis_new();
  const AyCoinsProof proof = ay_coins_solve(&arrangement, work->job, found);
  const gboolean wins = proof.value.result == AY_RESULT_WIN;
  AyStand *stand = &analysis->stand;
  if (wins != ay_is_provers_turn(position, analysis))
    return;
  stand->idea = find_idea(proof.reason, arrangement.table.shape, found);
  stand->move = wins ? ay_coins_spot_format(proof.move) : NULL;
  const int start = position->ply + (wins && stand->idea == AY_IDEA_TWINS);
  ay_stand_remember(stand, &start, sizeof start);
  ay_analysis_set_detail(analysis, g_steal_pointer(&found->detail), found->detail_size);
}

static void tell_twins(const AyPosition *position, AyTelling telling, AyAnalysis *analysis) {
  if (telling != AY_TELL_AGAIN)
    ay_coins_explain_opening(position, analysis);
  if (position->ply == began_at(&analysis->stand))
    ay_coins_explain_copying(position, analysis);
  else if (telling == AY_TELL_AGAIN)
    ay_analysis_say(analysis,
                    g_strdup_printf(_("Again the table looks the same after half a turn, and %s must move."),
                                    ay_doubter_name(position, analysis)));
}

static void tell(const AyPosition *position, AyTelling telling, AyAnalysis *analysis) {
  const AyIdea idea = analysis->stand.idea;
  if (idea == AY_IDEA_TWINS)
    tell_twins(position, telling, analysis);
  else if (idea == AY_IDEA_STRETCHES)
    ay_coins_explain_strip(position, telling, analysis);
  else if (idea == AY_IDEA_POCKETS)
    ay_coins_explain_pockets(position, telling, analysis);
  else
    ay_prover_tell_plainly(position, TRUE, analysis);
}

static char *tell_answer(const AyPosition *position, const AyStand *before, const AyAnalysis *analysis) {
  const char *prover = ay_prover_name(position, analysis);
  if (before->idea == AY_IDEA_TWINS && !before->move)
    return g_strdup_printf(_("%s answers with its twin, half a turn away."), prover);
  if (before->idea == AY_IDEA_POCKETS && !before->move)
    return g_strdup_printf(_("%s does the same in another pocket."), prover);
  return NULL;
}

const AyProver ay_coins_prover = {.settle = settle, .tell = tell, .tell_answer = tell_answer};

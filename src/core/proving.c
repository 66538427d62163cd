#include "core/proving.h"

#include "core/wording.h"

enum {
  LONGEST_SAMPLE = 24 /* moves */
};

AySide ay_usual_prover(const AyPosition *position, AyValue value) {
  return value.result == AY_RESULT_DRAW ? ay_position_to_move(position) : ay_winner(position, value);
}

static const AyProver *prover_of(const AyPosition *position) {
  return position->puzzle->game->prover;
}

AyAnalysis *ay_proof_settle(const AyPosition *position, AySide prover, const AyStand *before,
                            AyProofWork *work) {
  AyAnalysis *analysis = ay_analysis_new();
  analysis->stand.prover = prover;
  if (!ay_position_is_over(position, &analysis->value))
    prover_of(position)->settle(position, before, work, analysis);
  return analysis;
}

static void list_cases(const AyPosition *position, AyProofWork *work, AyAnalysis *analysis) {
  if (ay_is_provers_turn(position, analysis) || !prover_of(position)->list_cases ||
      analysis->stand.cases->len > 0)
    return;
  prover_of(position)->list_cases(position, work, analysis);
  ay_stand_sort_cases(&analysis->stand);
}

void ay_proof_tell(const AyPosition *position, AyTelling telling, AyProofWork *work, AyAnalysis *analysis) {
  if (ay_position_is_over(position, NULL)) {
    ay_analysis_say(analysis, ay_wording_ending(position));
  } else if (analysis->stand.idea == AY_IDEA_NONE) {
    ay_analysis_say(analysis, g_strdup(_("No proof is known from here.")));
  } else {
    list_cases(position, work, analysis);
    prover_of(position)->tell(position, telling, analysis);
  }
}

/* A position of the proof with its stand. */
typedef struct {
  AyPosition *position;
  AyAnalysis *analysis;
} Place;

static void clear_place(Place *self) {
  ay_position_unref(self->position);
  ay_analysis_unref(self->analysis);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Place, clear_place)

static Place after_move(const AyPosition *position, const AyStand *stand, const char *move,
                        AyProofWork *work) {
  AyPosition *next = ay_position_play(position, move, NULL);
  g_assert(next);
  return (Place){next, ay_proof_settle(next, stand->prover, stand, work)};
}

/* Cases alone show no idea, so the most testing one is followed until it comes to one. */
static void add_sample(const AyPosition *position, AyProofWork *work, AyAnalysis *analysis) {
  g_auto(Place) place = {ay_position_ref(position), ay_analysis_ref(analysis)};
  g_autoptr(GString) line = g_string_new(NULL);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  while (place.analysis->stand.move ||
         (place.analysis->stand.idea == AY_IDEA_CASES && names->len < LONGEST_SAMPLE)) {
    const AyStand *stand = &place.analysis->stand;
    list_cases(place.position, work, place.analysis);
    const Place next =
        after_move(place.position, stand, stand->move ? stand->move : ay_stand_case(stand, 0)->move, work);
    clear_place(&place);
    place = next;
    g_string_append_printf(line, "%s%s", line->len ? " " : "", place.position->move);
    g_ptr_array_add(names, ay_wording_move(place.position));
  }
  if (place.analysis->stand.idea == AY_IDEA_NONE && !ay_position_is_over(place.position, NULL))
    return;
  g_autofree char *moves = ay_text_list(names, LONGEST_SAMPLE + 1);
  /* Translators: %s is a list of moves by both players. */
  ay_analysis_say(place.analysis, g_strdup_printf(_("Take one case, which goes on like this: %s."), moves));
  ay_proof_tell(place.position, AY_TELL_NEW, work, place.analysis);
  ay_analysis_go_on(analysis, place.position, place.analysis, line->str, NULL);
}

static AyTelling telling_after(const AyStand *before, const AyAnalysis *analysis) {
  return before && before->idea == analysis->stand.idea ? AY_TELL_AGAIN : AY_TELL_NEW;
}

void ay_proof_explain(const AyPosition *position, const AyJob *job, AyAnalysis *analysis) {
  g_auto(AyProofWork) work = {job};
  AyStand *stand = &analysis->stand;
  stand->prover = ay_usual_prover(position, analysis->value);
  prover_of(position)->settle(position, NULL, &work, analysis);
  ay_proof_tell(position, AY_TELL_FIRST, &work, analysis);
  if (stand->move) {
    g_auto(Place) next = after_move(position, stand, stand->move, &work);
    ay_proof_tell(next.position, telling_after(stand, next.analysis), &work, next.analysis);
    if (next.analysis->stand.idea == AY_IDEA_CASES)
      add_sample(next.position, &work, next.analysis);
    ay_analysis_go_on(analysis, next.position, next.analysis, stand->move, NULL);
  } else if (stand->idea == AY_IDEA_CASES) {
    add_sample(position, &work, analysis);
  }
  if (stand->idea != AY_IDEA_NONE && prover_of(position)->add_postscript)
    prover_of(position)->add_postscript(position, job, analysis);
}

static char *tell_answer(const AyPosition *position, const AyStand *before, const AyAnalysis *analysis) {
  char *own = before && prover_of(position)->tell_answer
                  ? prover_of(position)->tell_answer(position, before, analysis)
                  : NULL;
  if (own)
    return own;
  g_autofree char *move = ay_prover_move_in_words(position, analysis);
  /* Translators: a player's name and a move. */
  return g_strdup_printf(_("%1$s answers: %2$s."), ay_prover_name(position, analysis), move);
}

AyAnalysis *ay_proof_answer(const AyPosition *position, AySide prover, const AyStand *before,
                            const char *lead, const AyJob *job) {
  g_auto(AyProofWork) work = {job};
  g_autoptr(AyAnalysis) here = ay_proof_settle(position, prover, before, &work);
  const AyStand *stand = &here->stand;
  AyAnalysis *reason = ay_analysis_new();
  if (!stand->move) {
    ay_proof_tell(position, AY_TELL_NEW, &work, here);
    ay_analysis_go_on(reason, position, here, NULL, lead);
    return reason;
  }
  g_auto(Place) next = after_move(position, stand, stand->move, &work);
  g_autofree char *answer = tell_answer(position, before, here);
  g_autofree char *opening = lead ? g_strjoin(" ", lead, answer, NULL) : g_strdup(answer);
  ay_proof_tell(next.position, telling_after(before, next.analysis), &work, next.analysis);
  ay_analysis_go_on(reason, next.position, next.analysis, stand->move, opening);
  return reason;
}

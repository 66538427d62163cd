#include "core/prover.h"

#include "core/wording.h"

void ay_proof_work_clear(AyProofWork *self) {
  if (self->memo)
    self->free_memo(g_steal_pointer(&self->memo));
}

gboolean ay_is_provers_turn(const AyPosition *position, const AyAnalysis *analysis) {
  return ay_position_to_move(position) == analysis->stand.prover;
}

const char *ay_prover_name(const AyPosition *position, const AyAnalysis *analysis) {
  return ay_position_side(position, analysis->stand.prover).name;
}

const char *ay_doubter_name(const AyPosition *position, const AyAnalysis *analysis) {
  return ay_position_side(position, ay_side_other(analysis->stand.prover)).name;
}

char *ay_prover_move_in_words(const AyPosition *position, const AyAnalysis *analysis) {
  g_autoptr(AyPosition) after = ay_position_play(position, analysis->stand.move, NULL);
  return ay_wording_move_in_words(after);
}

char *ay_prover_label_move(const AyPosition *position, const char *move) {
  const AyProver *prover = position->puzzle->game->prover;
  return prover->label_move ? prover->label_move(position, move) : g_strdup(move);
}

void ay_prover_point(AyAnalysis *analysis, char *text) {
  ay_analysis_say(analysis, text);
  ay_analysis_last_step(analysis)->points_at_move = TRUE;
}

static char *tell_cases(const AyPosition *position, gboolean wins, const AyAnalysis *analysis) {
  const char *prover = ay_prover_name(position, analysis);
  const char *doubter = ay_doubter_name(position, analysis);
  const int moves = (int)analysis->stand.cases->len;
  const int groups = ay_stand_count_groups(&analysis->stand);
  /* Translators: in these two, the players' names and a number of moves. */
  g_autofree char *claim =
      wins ? g_strdup_printf(ngettext("%1$s has %3$d move, and %2$s still wins after it.",
                                      "%1$s has %3$d moves, and %2$s wins after each of them.", moves),
                             doubter, prover, moves)
           : g_strdup_printf(ngettext("%1$s has %3$d move, and it does not beat %2$s.",
                                      "%1$s has %3$d moves, and none of them beats %2$s.", moves),
                             doubter, prover, moves);
  g_autofree char *grouping =
      groups < moves ? g_strdup_printf(ngettext("They are all alike, so there is just %d case to try.",
                                                "Some are alike, so there are just %d cases to try.", groups),
                                       groups)
                     : NULL;
  return g_strjoin(" ", claim, grouping, NULL);
}

void ay_prover_tell_plainly(const AyPosition *position, gboolean wins, AyAnalysis *analysis) {
  const char *prover = ay_prover_name(position, analysis);
  if (analysis->stand.move) {
    g_autofree char *move = ay_prover_move_in_words(position, analysis);
    /* Translators: in these two, a player's name and a move. */
    ay_prover_point(analysis,
                    wins ? g_strdup_printf(_("%1$s wins with this move: %2$s."), prover, move)
                         : g_strdup_printf(_("%1$s cannot lose after this move: %2$s."), prover, move));
  } else if (analysis->stand.idea == AY_IDEA_CASES) {
    ay_analysis_say(analysis, tell_cases(position, wins, analysis));
  } else {
    ay_analysis_say(analysis,
                    g_strdup_printf(_("No short reason is known here: only a long search shows that %s wins. "
                                      "Try any move, and see the answer."),
                                    prover));
  }
}

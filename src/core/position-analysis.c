/* Apart from position.c, since solvers and proofs play positions. */
#include "core/plain-solver.h"
#include "core/proving.h"
#include "core/wording.h"

#define REVIEW_SECONDS 3.0

int ay_find_losing_move(const AyPosition *end, const AyJob *job) {
  AyValue value = {0};
  ay_position_is_over(end, &value);
  const AySide loser = ay_side_other(ay_winner(end, value));
  for (const AyPosition *at = end->parent; at; at = at->parent) {
    if (ay_position_to_move(at) != loser)
      continue;
    g_autoptr(AyAnalysis) analysis = ay_position_analyse(at, AY_SHOW_NOTHING, job, NULL);
    if (!analysis || analysis->value.result == AY_RESULT_UNKNOWN)
      return AY_LOST_UNKNOWN_WHERE;
    if (analysis->value.result != AY_RESULT_LOSS)
      return at->ply + 1;
  }
  return AY_LOST_FROM_THE_START;
}

/* How a finished game was won, and then the reason of the position in which it was lost. */
static void review(const AyPosition *end, const AyJob *job, AyAnalysis *analysis) {
  ay_analysis_say(analysis, ay_wording_ending(end));
  if (analysis->value.result == AY_RESULT_DRAW || !end->parent)
    return;
  const AyJob brief = ay_job_within(job, REVIEW_SECONDS);
  const int ply = ay_find_losing_move(end, &brief);
  if (ply == AY_LOST_UNKNOWN_WHERE) {
    ay_analysis_say(analysis, g_strdup(_("It is unknown which move lost the game.")));
    return;
  }
  g_autoptr(GPtrArray) history = ay_position_history(end);
  const AyPosition *turning_point = history->pdata[MAX(ply - 1, 0)];
  g_autoptr(AyAnalysis) then = ay_position_analyse(turning_point, AY_SHOW_WHY, &brief, NULL);
  g_autofree char *move = ply > 0 ? ay_wording_move_in_words(history->pdata[ply]) : NULL;
  const char *loser = ay_position_side(end, ay_side_other(ay_winner(end, analysis->value))).name;
  /* Translators: a player's name, the number of a turn, and a move. */
  g_autofree char *lead =
      move ? g_strdup_printf(_("%1$s lost the game here, on turn %2$d, with this mistake: %3$s."), loser, ply,
                             move)
           : g_strdup_printf(
                 _("No one move of %s’s lost it: against best play, the game was lost from the start."),
                 loser);
  if (then && then->steps->len > 0)
    ay_analysis_go_on(analysis, turning_point, then, NULL, lead);
  else
    ay_analysis_say(analysis, g_steal_pointer(&lead));
}

static gboolean analyse_game(const AyPosition *self, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                             GError **error) {
  const AyGame *game = self->puzzle->game;
  if (ay_position_is_over(self, &analysis->value)) {
    if (wanted & AY_SHOW_WHY)
      review(self, job, analysis);
    return TRUE;
  }
  if (!game->analyse)
    ay_plain_solve(self, game->identify, job, analysis);
  else if (!game->analyse(self, wanted, job, analysis, error))
    return FALSE;
  ay_analysis_conclude(analysis);
  if (wanted & AY_SHOW_WHY && game->prover && analysis->value.result != AY_RESULT_UNKNOWN)
    ay_proof_explain(self, job, analysis);
  return TRUE;
}

AyAnalysis *ay_position_analyse(const AyPosition *self, AyShow wanted, const AyJob *job, GError **error) {
  g_autoptr(AyAnalysis) analysis = ay_analysis_new();
  if (self->puzzle->figures)
    self->puzzle->figures(self, analysis->facts);
  if (self->puzzle->explain && wanted & AY_SHOW_WHY)
    self->puzzle->explain(self, analysis);
  if (self->puzzle->game && !analyse_game(self, wanted, job, analysis, error))
    return NULL;
  return g_steal_pointer(&analysis);
}

#include "teach/judge.h"

#include "core/opponent.h"
#include "core/wording.h"
#include "teach/condition.h"

void ay_judgement_free(AyJudgement *self) {
  g_free(self->text);
  g_free(self->refutation);
  g_free(self);
}

static char *tell_refutation(const AyPosition *tried, const AyAnalysis *analysis) {
  g_autofree char *move = ay_wording_move_in_words(tried);
  if (ay_position_is_over(tried, NULL))
    return ay_wording_ending(tried);
  if (analysis->value.result == AY_RESULT_UNKNOWN)
    return g_strdup(_("After that move the winner is unknown. Look for one that is safe."));
  const char *best = ay_analysis_best(analysis);
  g_autoptr(AyPosition) reply = best ? ay_position_play(tried, best, NULL) : NULL;
  g_autofree char *verdict = ay_wording_verdict(tried, analysis->value);
  g_autofree char *answer = reply ? ay_wording_move_in_words(reply) : NULL;
  /* Translators: two moves, and a verdict such as "Blue wins in 6 moves". */
  return reply ? g_strdup_printf(_("Your move, %s, is met by %s. With best play: %s."), move, answer, verdict)
               /* Translators: a move, and a verdict such as "Blue wins in 6 moves". */
               : g_strdup_printf(_("Your move, %s, lets it slip. With best play: %s."), move, verdict);
}

static void judge_move(AyJudgement *self, const AyPosition *start, const AyPosition *now, const AyJob *job) {
  if (!now->parent || now->parent->key != start->key)
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(AyAnalysis) before = ay_position_analyse(start, AY_SHOW_NOTHING, job, &error);
  g_autoptr(AyAnalysis) after = before ? ay_position_analyse(now, AY_SHOW_NOTHING, job, &error) : NULL;
  if (!after) {
    self->mark = AY_MARK_UNKNOWN;
    self->text = g_strdup(error->message);
    return;
  }

  const gboolean moves_again = ay_position_to_move(now) == ay_position_to_move(start);
  const AyValue kept = moves_again ? after->value : ay_value_flip(after->value);
  if (before->value.result == AY_RESULT_UNKNOWN) {
    /* Nothing can be better than a move that is proved to win. */
    const gboolean wins = kept.result == AY_RESULT_WIN && kept.kind != AY_VALUE_SHARES;
    self->mark = wins ? AY_MARK_RIGHT : AY_MARK_UNKNOWN;
    self->text =
        wins ? NULL : g_strdup(_("The value of this position is unknown, so your move cannot be judged."));
  } else if (ay_value_compare_outcome(kept, before->value) >= 0) {
    self->mark = AY_MARK_RIGHT;
  } else {
    self->mark = AY_MARK_WRONG;
    g_autofree char *refutation = tell_refutation(now, after);
    g_autofree char *verdict = ay_wording_verdict(start, before->value);
    /* Translators: what is wrong with a move, and a verdict such as "Blue wins in 6 moves". */
    self->text = g_strdup_printf(_("%1$s With the right move instead: %2$s."), refutation, verdict);
    self->refutation = g_strdup(ay_analysis_best(after));
  }
}

AySide ay_learner_side(const AyPosition *start) {
  const AySide mover = ay_position_to_move(start);
  return ay_player_is_person(start->params, mover) ? mover : ay_side_other(mover);
}

static gboolean was_played_from(const AyPosition *start, const AyPosition *now) {
  while (now->ply > start->ply)
    now = now->parent;
  g_autofree char *given = ay_position_move_list(start), *played = ay_position_move_list(now);
  return ay_position_has_setup(start, now->params) && g_str_equal(given, played);
}

static void judge_game(AyJudgement *self, const AyPosition *start, const AyPosition *now, const AyJob *job) {
  AyValue value = {0};
  if (!ay_position_is_over(now, &value))
    return;
  /* The set-up is within the learner's reach, and so are the moves that the step gave. */
  if (!was_played_from(start, now)) {
    self->mark = AY_MARK_UNKNOWN;
    self->text = g_strdup(_("That was not the game that this step sets, so it does not count."));
    return;
  }
  if (value.result != AY_RESULT_DRAW && ay_winner(now, value) == ay_learner_side(start)) {
    self->mark = AY_MARK_RIGHT;
    return;
  }
  const int ply = value.result == AY_RESULT_DRAW ? 0 : ay_find_losing_move(now, job);
  g_autoptr(GPtrArray) history = ay_position_history(now);
  g_autofree char *move = ply > start->ply ? ay_wording_move_in_words(history->pdata[ply]) : NULL;
  self->mark = AY_MARK_WRONG;
  self->text = move ? g_strdup_printf(_("Not this time. The move that lost it was %s."), move)
                    : g_strdup(_("Not this time."));
}

AyJudgement *ay_judge(AyAsk ask, const char *goal, const AyPosition *start, const AyPosition *now,
                      const AyJob *job) {
  AyJudgement *self = g_new0(AyJudgement, 1);
  if (ask == AY_ASK_MOVE)
    judge_move(self, start, now, job);
  else if (ask == AY_ASK_WIN)
    judge_game(self, start, now, job);
  else if (ask == AY_ASK_SETUP && ay_conditions_hold(goal, now, job, NULL))
    self->mark = AY_MARK_RIGHT;
  return self;
}

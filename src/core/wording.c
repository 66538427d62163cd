#include "core/wording.h"

const char *ay_wording_question(const AyPosition *position) {
  const AyPuzzle *puzzle = position->puzzle;
  const char *question = puzzle->question_for ? puzzle->question_for(position->params) : NULL;
  return _(question ? question : puzzle->question);
}

char *ay_wording_rules(const AyPosition *position) {
  const AyPuzzle *puzzle = position->puzzle;
  char *rules = puzzle->rules_for ? puzzle->rules_for(position->params) : NULL;
  return rules ? rules : g_strdup(_(puzzle->rules));
}

char *ay_wording_turn(const AyPosition *position) {
  if (!position->puzzle->game || ay_position_is_over(position, NULL))
    return NULL;
  return g_strdup_printf(_("%s to move."), ay_position_mover_name(position));
}

AySide ay_winner(const AyPosition *position, AyValue value) {
  const AySide mover = ay_position_to_move(position);
  return value.result == AY_RESULT_WIN ? mover : ay_side_other(mover);
}

static AyValueKind badge_kind(const AyAnalysis *analysis) {
  for (guint i = 0; i < analysis->moves->len; i++)
    if (ay_analysis_move(analysis, i)->value.kind != AY_VALUE_PLAIN)
      return ay_analysis_move(analysis, i)->value.kind;
  return AY_VALUE_PLAIN;
}

static gboolean has_drawing_move(const AyAnalysis *analysis) {
  for (guint i = 0; i < analysis->moves->len; i++)
    if (ay_analysis_move(analysis, i)->value.result == AY_RESULT_DRAW)
      return TRUE;
  return FALSE;
}

const char *ay_wording_badges(const AyAnalysis *analysis) {
  static const char *const legends[][2] = {
      {N_("On a move, ✓ wins and ✕ loses."), N_("On a move, ✓ wins, ✕ loses and = draws.")},
      {N_("On a move, ✓ wins and ✕ loses, and “in 5” counts the turns of both sides until the game ends."),
       N_("On a move, ✓ wins, ✕ loses, = draws, and “in 5” counts the turns of both sides until the game "
          "ends.")},
      {N_("On a move, ✓ wins and ✕ loses. “7:6” is the final score, the mover’s first."),
       N_("On a move, ✓ wins, ✕ loses and = draws. “7:6” is the final score, the mover’s first.")}};
  const AyValueKind kind = badge_kind(analysis);
  return _(legends[kind == AY_VALUE_SHARES ? 2 : kind == AY_VALUE_DISTANCE][has_drawing_move(analysis)]);
}

static char *tell_shares(const char *winner, AyValue value) {
  g_autofree char *more = g_strdup_printf("%'lld", (long long)MAX(value.mine, value.theirs));
  g_autofree char *less = g_strdup_printf("%'lld", (long long)MIN(value.mine, value.theirs));
  if (value.result == AY_RESULT_DRAW)
    /* Translators: not "A draw", since a player is called A. */
    return g_strdup_printf(_("Drawn, %s each"), more);
  /* Translators: a player's name and two totals, as in "B wins, 17 to 16". */
  return g_strdup_printf(_("%s wins, %s to %s"), winner, more, less);
}

char *ay_wording_verdict(const AyPosition *position, AyValue value) {
  const AyGame *game = position->puzzle->game;
  char *own = game->verdict ? game->verdict(position, value) : NULL;
  if (own)
    return own;
  if (value.result == AY_RESULT_UNKNOWN)
    return g_strdup(_("Unknown"));
  const char *winner = ay_position_side(position, ay_winner(position, value)).name;
  if (value.kind == AY_VALUE_SHARES)
    return tell_shares(winner, value);
  if (value.result == AY_RESULT_DRAW)
    return g_strdup(_("A draw"));
  if (value.kind != AY_VALUE_DISTANCE || value.plies == 0)
    /* Translators: %s is a player's name, such as Blue. */
    return g_strdup_printf(_("%s wins"), winner);
  const int moves = value.plies;
  /* Translators: %s is a player's name, such as Blue. */
  return g_strdup_printf(ngettext("%s wins in %d move", "%s wins in %d moves", moves), winner, moves);
}

char *ay_wording_move(const AyPosition *after) {
  const AyGame *game = after->puzzle->game;
  return game->move_label ? game->move_label(after) : g_strdup(after->move);
}

char *ay_wording_move_in_words(const AyPosition *after) {
  const AyGame *game = after->puzzle->game;
  return game->move_words ? game->move_words(after) : ay_wording_move(after);
}

char *ay_wording_ending(const AyPosition *position) {
  AyValue value = {0};
  ay_position_is_over(position, &value);
  g_autofree char *verdict = ay_wording_verdict(position, value);
  g_autofree char *cause = position->puzzle->game->ending ? position->puzzle->game->ending(position) : NULL;
  return g_strconcat(verdict, cause ? ". " : ".", cause, NULL);
}

char *ay_wording_pass(const AyPosition *position, const AyAnalysis *analysis) {
  const char *mover = ay_position_mover_name(position);
  if (!analysis->can_pass)
    return g_strdup(_("A pass makes no sense here."));
  if (analysis->value.result == AY_RESULT_UNKNOWN || analysis->if_pass.result == AY_RESULT_UNKNOWN)
    return g_strdup(_("Whether a pass would help is unknown."));
  if (ay_analysis_is_zugzwang(analysis))
    return g_strdup_printf(_("This is zugzwang: %s must move, and would do better by passing."), mover);
  if (analysis->pass_remark)
    return g_strdup(analysis->pass_remark);
  return g_strdup_printf(_("One pass would not help %s here."), mover);
}

const char *ay_wording_group(AyGroup group) {
  static const char *const names[] = {[AY_GROUP_GAMES] = N_("Who should start?"),
                                      [AY_GROUP_LOGIC] = N_("Logic"),
                                      [AY_GROUP_MEASURE] = N_("Measure")};
  return _(names[group]);
}

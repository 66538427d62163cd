#include "puzzles/chess/solver/steps.h"

#include "core/link.h"
#include "puzzles/chess/rules/notation.h"
#include "puzzles/chess/rules/state.h"
#include "puzzles/chess/solver/words.h"

enum {
  MAX_NAMED_MOVES = 4
};

static void add_path_duty(GString *text, AyChessKind guard, const char *square) {
  switch (guard) {
  case AY_CHESS_KING:
    g_string_append_printf(text, _("The king guards %s, on the pawn’s path."), square);
    break;
  case AY_CHESS_QUEEN:
    g_string_append_printf(text, _("The queen guards %s, on the pawn’s path."), square);
    break;
  case AY_CHESS_ROOK:
    g_string_append_printf(text, _("The rook guards %s, on the pawn’s path."), square);
    break;
  case AY_CHESS_BISHOP:
    g_string_append_printf(text, _("The bishop guards %s, on the pawn’s path."), square);
    break;
  case AY_CHESS_KNIGHT:
    g_string_append_printf(text, _("The knight guards %s, on the pawn’s path."), square);
    break;
  default:
    g_string_append_printf(text, _("One pawn guards %s, on the other’s path."), square);
  }
}

static void add_duty(GString *text, const AyChessBoard *board, AyChessDuty duty) {
  const char *square = ay_chess_square_name(duty.square);
  if (duty.pawn != AY_CHESS_NOWHERE)
    add_path_duty(text, board->men[duty.guard].kind, square);
  else if (board->men[duty.guard].kind == AY_CHESS_KING)
    g_string_append_printf(text, _("Only the king guards %s, which is under attack."), square);
  else
    g_string_append_printf(text, _("Only the piece on %s guards %s, which is under attack."),
                           ay_chess_square_name(duty.guard), square);
}

/* A move as a sentence names it. */
static const char *name_move(const char *move) {
  return g_strcmp0(move, AY_CHESS_PASS_TEXT) == 0 ? _("Pass") : move;
}

static void add_loss(GString *text, const AyAnalysis *analysis, const AyChessReason *reason) {
  const int costly = reason->costly_count;
  if (reason->line_count == 1)
    g_string_append_printf(text, _("The only move, %s, loses."), name_move(ay_analysis_best(analysis)));
  else if (costly == reason->line_count)
    g_string_append_printf(text, _("Every move loses material at once."));
  else if (costly > 0)
    /* Translators: the last word is a chess move, such as Nf3. */
    g_string_append_printf(
        text,
        ngettext("%d of the %d moves loses material at once, and even %s only delays the end.",
                 "%d of the %d moves lose material at once, and even %s only delays the end.", costly),
        costly, reason->line_count, name_move(ay_analysis_best(analysis)));
  else
    g_string_append_printf(text, _("Even the best move, %s, only delays the end."),
                           name_move(ay_analysis_best(analysis)));
}

static void add_sound_moves(GString *text, const AyAnalysis *analysis) {
  const guint sound = ay_analysis_count_sound(analysis), all = analysis->moves->len;
  const gboolean wins = analysis->value.result == AY_RESULT_WIN;
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < all; i++)
    if (ay_analysis_move(analysis, i)->value.result == analysis->value.result)
      g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                             name_move(ay_analysis_move(analysis, i)->move));
  if (!wins && sound == all)
    g_string_append_printf(text, _("No move wins, and none loses."));
  else if (!wins && sound > MAX_NAMED_MOVES)
    g_string_append_printf(text, _("No move wins, and some of them lose."));
  else if (!wins)
    g_string_append_printf(
        text, ngettext("Only this move holds the draw: %s.", "Only these moves hold the draw: %s.", sound),
        names->str);
  else if (sound > MAX_NAMED_MOVES)
    g_string_append_printf(text, _("Many moves win, and none is faster than %s."),
                           name_move(ay_analysis_best(analysis)));
  else
    g_string_append_printf(text, ngettext("Only this move wins: %s.", "Only these moves win: %s.", sound),
                           names->str);
}

static void play_line(const AyPosition *position, const AyChessReason *reason, int line, char *lead,
                      AyAnalysis *analysis) {
  const AyMoveValue *move = ay_analysis_move(analysis, line);
  g_autofree char *opening = lead, *goal = ay_chess_tell_goal(&reason->lines[line]);
  g_autofree char *expect = ay_link_expect_winner(
      position, move->move, ay_winner_id(ay_position_to_move(position), move->value.result));
  ay_analysis_explain(analysis, g_strjoin(" ", opening, goal, NULL), "%s", expect);
  ay_analysis_illustrate_aside(analysis, AY_CHESS_PICTURE_LINE, line);
}

/* The losing moves that drop this duty, and the line of the one that holds out longest. */
static void tell_group(const AyPosition *position, const AyChessReason *reason, int duty,
                       AyAnalysis *analysis) {
  g_autoptr(GString) names = g_string_new(NULL);
  int count = 0, longest = 0, dropping = 0;
  for (int i = 0; i < reason->line_count; i++) {
    const AyMoveValue *move = ay_analysis_move(analysis, i);
    dropping += move->value.result == AY_RESULT_LOSS && reason->lines[i].dropped != AY_CHESS_NO_DUTY;
    if (move->value.result != AY_RESULT_LOSS || reason->lines[i].dropped != duty)
      continue;
    if (count == 0 || ay_value_compare(move->value, ay_analysis_move(analysis, longest)->value) > 0)
      longest = i;
    if (count <= MAX_NAMED_MOVES)
      g_string_append_printf(names, "%s%s", count ? ", " : "",
                             count < MAX_NAMED_MOVES ? name_move(move->move) : "…");
    count++;
  }
  if (count == 0)
    return;
  const char *shown = name_move(ay_analysis_move(analysis, longest)->move);
  /* Translators: in these three, the first %s is a list of chess moves, and the last is one of them. */
  play_line(position, reason, longest,
            duty != AY_CHESS_NO_DUTY
                ? g_strdup_printf(ngettext("%1$s gives up the guard of %2$s. Watch %3$s.",
                                           "%1$s give up the guard of %2$s. Watch %3$s.", count),
                                  names->str, ay_chess_square_name(reason->duties[duty].square), shown)
            : dropping ? g_strdup_printf(ngettext("%1$s gives up no guard, but loses too. Watch %2$s.",
                                                  "%1$s give up no guard, but lose too. Watch %2$s.", count),
                                         names->str, shown)
                       : g_strdup_printf(ngettext("%1$s loses. Watch %2$s.", "%1$s lose. Watch %2$s.", count),
                                         names->str, shown),
            analysis);
}

void ay_chess_tell_reason(const AyPosition *position, const AyChessReason *reason, AyAnalysis *analysis) {
  const AyChessBoard *board = ay_chess_board(position);
  const AyResult result = analysis->value.result;
  for (int i = 0; i < reason->duty_count; i++) {
    GString *duty = g_string_new(NULL);
    add_duty(duty, board, reason->duties[i]);
    ay_analysis_explain(analysis, g_string_free(duty, FALSE), "%s", "");
    ay_analysis_illustrate(analysis, AY_CHESS_PICTURE_DUTY, i);
  }
  GString *text = g_string_new(NULL);
  if (result == AY_RESULT_LOSS)
    add_loss(text, analysis, reason);
  else
    add_sound_moves(text, analysis);
  ay_analysis_explain(analysis, g_string_free(text, FALSE), "winner = %s; sound = %u",
                      ay_winner_id(board->to_move, result), ay_analysis_count_sound(analysis));

  const AyMoveValue *best = ay_analysis_find(analysis, ay_analysis_best(analysis));
  if (result != AY_RESULT_LOSS)
    play_line(position, reason, (int)(best - ay_analysis_move(analysis, 0)),
              g_strdup_printf(_("Watch %s."), name_move(best->move)), analysis);
  for (int duty = 0; duty <= AY_CHESS_NO_DUTY && result != AY_RESULT_WIN; duty++)
    tell_group(position, reason, duty, analysis);
}

static const struct {
  const char *id, *pass, *meaning;
} senses[] = {
    [AY_CHESS_ZUGZWANG_UNKNOWN] = {"unknown"},
    [AY_CHESS_ZUGZWANG_NO] =
        {"no", N_("Having to move is not the trouble: no number of passes would save the game.")},
    [AY_CHESS_ZUGZWANG_MUTUAL] =
        {"mutual",
         N_("Now the same position with a pass: a single one would help, so having to move is the "
            "trouble."),
         N_("This is mutual zugzwang: each side wishes it were the other’s turn.")},
    [AY_CHESS_ZUGZWANG_ONE_SIDED] =
        {"one-sided",
         N_("Now the same position with a pass. A single one would not help, so the zugzwang is not of the "
            "mutual kind, in which each side wishes it were the other’s turn."),
         N_("But the right to pass at any time would help. So having to move is the trouble: this is "
            "zugzwang for one side only.")},
};

void ay_chess_set_zugzwang(AyChessZugzwang sense, AyAnalysis *analysis) {
  g_array_set_size(analysis->why_facts, 0);
  ay_facts_add(analysis->why_facts, (AyFact){"zugzwang", g_variant_new_string(senses[sense].id)});
}

void ay_chess_tell_zugzwang(AyChessZugzwang sense, AyAnalysis *analysis) {
  const AyChessReason *reason = analysis->detail;
  ay_chess_set_zugzwang(sense, analysis);
  if (!senses[sense].pass || (sense == AY_CHESS_ZUGZWANG_NO && analysis->value.result != AY_RESULT_LOSS))
    return;
  ay_analysis_explain(analysis, g_strdup(_(senses[sense].pass)), "zugzwang_sense = %s", senses[sense].id);
  ay_analysis_illustrate(analysis, AY_CHESS_PICTURE_LINE, reason->line_count);
  ay_analysis_explain(analysis, senses[sense].meaning ? g_strdup(_(senses[sense].meaning)) : NULL,
                      "zugzwang_sense = %s", senses[sense].id);
}

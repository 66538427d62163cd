#include "puzzles/chess/solver/steps.h"

#include "puzzles/chess/rules/notation.h"
#include "puzzles/chess/rules/state.h"
#include "puzzles/chess/solver/map.h"
#include "puzzles/chess/solver/motifs.h"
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

static const char *move_at(const AyAnalysis *analysis, int index) {
  return name_move(ay_analysis_move(analysis, index)->move);
}

static char *tell_loss(const AyPosition *position, const AyAnalysis *analysis, const AyChessReason *reason) {
  const char *loser = ay_doubter_name(position, analysis);
  const char *model = move_at(analysis, reason->model);
  const int costly = reason->costly_count;
  if (reason->line_count == 1)
    return g_strdup_printf(_("%1$s has only one move, %2$s, and it loses."), loser, model);
  if (costly == reason->line_count)
    return g_strdup_printf(_("Every move costs %s a man at once."), loser);
  if (costly > 0)
    /* Translators: the last word is a chess move, such as Nf3. */
    return g_strdup_printf(
        ngettext("%1$d of the %2$d moves costs %3$s a man at once. The most testing try is %4$s.",
                 "%1$d of the %2$d moves cost %3$s a man at once. The most testing try is %4$s.", costly),
        costly, reason->line_count, loser, model);
  return g_strdup_printf(_("%1$s has %2$d moves, and all of them lose. The most testing try is %3$s."), loser,
                         reason->line_count, model);
}

static char *tell_sound_moves(const AyPosition *position, const AyAnalysis *analysis) {
  const guint sound = ay_analysis_count_sound(analysis);
  const char *prover = ay_prover_name(position, analysis);
  const char *model = name_move(analysis->stand.move);
  const gboolean wins = analysis->value.result == AY_RESULT_WIN;
  /* Translators: in these, a player's name, a move, and a number of moves. */
  if (sound == 1 && analysis->moves->len > 1)
    return g_strdup_printf(wins ? _("%1$s has just one winning move: %2$s.")
                                : _("%1$s has just one move that holds the draw: %2$s."),
                           prover, model);
  if (sound == 1)
    return g_strdup_printf(_("%1$s has just one move: %2$s."), prover, model);
  if (wins)
    return g_strdup_printf(_("%1$s has %3$u winning moves, such as %2$s."), prover, model, sound);
  if (sound == analysis->moves->len)
    return g_strdup_printf(_("No move wins for %1$s, and none loses. Take %2$s."), prover, model);
  return g_strdup_printf(_("No move wins for %1$s, but %3$u hold the draw, such as %2$s."), prover, model,
                         sound);
}

static void show_passage(const AyPosition *position, AyChessPassage passage, gboolean is_aside,
                         AyAnalysis *analysis) {
  const AyChessLine *line = &((const AyChessReason *)analysis->detail)->lines[passage.line];
  (is_aside ? ay_analysis_illustrate_aside : ay_analysis_illustrate)(analysis, AY_CHESS_PICTURE_LINE,
                                                                     ay_chess_passage_subject(passage));
  if (line->count > 0 && !ay_chess_is_pass(line->moves[0]))
    ay_analysis_last_step(analysis)->line = ay_chess_list_line(
        ay_chess_board(position), line,
        passage.motif < line->motif_count ? line->motifs[passage.motif].played : line->count);
}

/* A step for each motif, and one for the milestone. Each begins with the moves that lead up to it. */
static void tell_line(const AyPosition *position, int index, const char *lead, gboolean is_aside,
                      AyAnalysis *analysis) {
  const AyChessBoard *board = ay_chess_board(position);
  const AyChessLine *line = &((const AyChessReason *)analysis->detail)->lines[index];
  for (int motif = 0, told = 0; motif <= line->motif_count; motif++) {
    const gboolean is_end = motif == line->motif_count;
    const int played = is_end ? line->count : line->motifs[motif].played;
    g_autofree char *moves = ay_chess_tell_moves(board, line, told, is_end ? played : played - 1);
    g_autofree char *point =
        is_end ? ay_chess_tell_goal(line) : ay_chess_tell_motif(board, line, &line->motifs[motif]);
    const gboolean names_lead = lead && motif == 0;
    ay_analysis_say(analysis, g_strconcat(names_lead ? lead : "", names_lead ? " " : "", moves,
                                          *moves ? ". " : "", point, NULL));
    show_passage(position, (AyChessPassage){index, motif}, is_aside, analysis);
    told = played;
  }
}

/* The losing moves that drop this duty, and the line of the one that holds out longest. */
static void tell_group(const AyPosition *position, const AyChessReason *reason, int duty,
                       AyAnalysis *analysis) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  int longest = 0;
  for (int i = 0; i < reason->line_count; i++) {
    const AyMoveValue *move = ay_analysis_move(analysis, i);
    if (move->value.result != AY_RESULT_LOSS || reason->lines[i].dropped != duty || i == reason->model)
      continue;
    if (names->len == 0 || ay_value_compare(move->value, ay_analysis_move(analysis, longest)->value) > 0)
      longest = i;
    g_ptr_array_add(names, (gpointer)move_at(analysis, i));
  }
  if (names->len == 0)
    return;
  g_autofree char *list = ay_text_list(names, MAX_NAMED_MOVES);
  /* Translators: the first %s is a list of chess moves, and the second a square. */
  g_autofree char *lead = g_strdup_printf(
      ngettext("%1$s gives up the guard of %2$s.", "%1$s give up the guard of %2$s.", names->len), list,
      ay_chess_square_name(reason->duties[duty].square));
  tell_line(position, longest, lead, TRUE, analysis);
}

static void tell_duties(const AyChessBoard *board, const AyChessReason *reason, AyAnalysis *analysis) {
  for (int i = 0; i < reason->duty_count; i++) {
    GString *duty = g_string_new(NULL);
    add_duty(duty, board, reason->duties[i]);
    ay_analysis_say(analysis, g_string_free(duty, FALSE));
    ay_analysis_illustrate(analysis, AY_CHESS_PICTURE_DUTY, i);
  }
}

static void tell_corresponding(AyAnalysis *analysis) {
  if (!ay_chess_map_group(analysis, 0, AY_CHESS_WHITE))
    return;
  ay_analysis_say(analysis, g_strdup(_("The pawns are locked, so the kings decide. Squares with the same "
                                       "number correspond: with the kings "
                                       "on them, whoever must move is worse off.")));
  ay_analysis_illustrate(analysis, AY_CHESS_PICTURE_CORRESPONDING, 0);
}

/* The rest of the line is told from the position after the move. */
static void tell_model_move(const AyPosition *position, const AyChessReason *reason, AyAnalysis *analysis) {
  const AyChessLine *line = &reason->lines[reason->model];
  ay_prover_point(analysis, tell_sound_moves(position, analysis));
  if (line->motif_count > 0 && line->motifs[0].played == 1) {
    ay_analysis_say(analysis, ay_chess_tell_motif(ay_chess_board(position), line, line->motifs));
    show_passage(position, (AyChessPassage){reason->model, 0}, FALSE, analysis);
  }
  if (line->count == 1 && line->goal != AY_CHESS_GOAL_MATE) {
    ay_analysis_say(analysis, ay_chess_tell_goal(line));
    show_passage(position, (AyChessPassage){reason->model, line->motif_count}, FALSE, analysis);
  }
}

static void tell_tries(const AyPosition *position, const AyChessReason *reason, AyAnalysis *analysis) {
  const AyChessBoard *board = ay_chess_board(position);
  const gboolean is_weaker =
      ay_chess_weigh_men(board, board->to_move) < MAX(ay_chess_weigh_men(board, analysis->stand.prover), 1);
  if (analysis->value.result == AY_RESULT_LOSS)
    ay_analysis_say(analysis, tell_loss(position, analysis, reason));
  else
    ay_analysis_say(analysis,
                    g_strdup_printf(is_weaker ? _("%1$s does not lose either, and plays %2$s.")
                                              : _("%1$s cannot win. A good try is %2$s."),
                                    ay_doubter_name(position, analysis), move_at(analysis, reason->model)));
  tell_line(position, reason->model, NULL, FALSE, analysis);
  if (reason->second >= 0)
    tell_line(position, reason->second, _("Or another try."), FALSE, analysis);
}

void ay_chess_tell(const AyPosition *position, AyTelling telling, AyAnalysis *analysis) {
  const AyChessReason *reason = analysis->detail;
  gboolean is_any_dropped = FALSE;
  for (int i = 0; i < reason->line_count; i++)
    is_any_dropped |= reason->lines[i].dropped != AY_CHESS_NO_DUTY &&
                      ay_analysis_move(analysis, i)->value.result == AY_RESULT_LOSS;
  /* A duty is worth a word only if dropping it is how some move loses. */
  if (telling == AY_TELL_FIRST && is_any_dropped)
    tell_duties(ay_chess_board(position), reason, analysis);
  if (telling == AY_TELL_FIRST)
    tell_corresponding(analysis);
  if (analysis->stand.move) {
    tell_model_move(position, reason, analysis);
    return;
  }
  tell_tries(position, reason, analysis);
  for (int duty = 0; telling == AY_TELL_FIRST && duty < reason->duty_count; duty++)
    tell_group(position, reason, duty, analysis);
}

void ay_chess_set_zugzwang(AyChessZugzwang sense, AyAnalysis *analysis) {
  static const char *const ids[] = {[AY_CHESS_ZUGZWANG_UNKNOWN] = "unknown",
                                    [AY_CHESS_ZUGZWANG_NO] = "no",
                                    [AY_CHESS_ZUGZWANG_MUTUAL] = "mutual",
                                    [AY_CHESS_ZUGZWANG_ONE_SIDED] = "one-sided"};
  g_array_set_size(analysis->why_facts, 0);
  ay_facts_add(analysis->why_facts, (AyFact){"zugzwang", g_variant_new_string(ids[sense])});
}

static char *tell_bite(const AyPosition *position, const AyChessLine *line, const AyAnalysis *analysis) {
  const char *loser = ay_doubter_name(position, analysis);
  g_autofree char *moves = ay_chess_tell_moves(ay_chess_board(position), line, 0, line->count);
  if (line->count == 0)
    return g_strdup_printf(
        _("One pass would not save %s, but the right to pass at any time would. It is having to "
          "move now that spoils the position: "
          "zugzwang for one side only."),
        loser);
  /* Translators: a player's name, and a line of moves. */
  return g_strdup_printf(
      _("One pass now would not save %1$s, but the right to pass at any time would: zugzwang for one side "
        "only. It bites later, for instance after %2$s. There %1$s would have to pass, since every move "
        "loses even with that right."),
      loser, moves);
}

void ay_chess_tell_zugzwang(const AyPosition *position, const AyJob *job, AyAnalysis *analysis) {
  const AyChessReason *reason = analysis->detail;
  const AyChessLine *line = &reason->lines[reason->line_count];
  const AyChessPassage passage = {reason->line_count};
  if (reason->zugzwang == AY_CHESS_ZUGZWANG_MUTUAL) {
    ay_analysis_say(analysis,
                    g_strdup(_("Now the same position with a pass, which would help. This is mutual "
                               "zugzwang: each side wishes it were the other’s turn.")));
    show_passage(position, passage, FALSE, analysis);
  } else if (reason->has_bite) {
    ay_analysis_say(analysis, tell_bite(position, line, analysis));
    if (line->count > 0)
      show_passage(position, passage, FALSE, analysis);
  } else if (reason->zugzwang == AY_CHESS_ZUGZWANG_NO && analysis->value.result == AY_RESULT_LOSS &&
             !ay_chess_in_check(ay_chess_board(position), ay_position_to_move(position))) {
    ay_analysis_say(
        analysis, g_strdup(_("Having to move is not the trouble: no number of passes would save the game.")));
    ay_analysis_illustrate_aside(analysis, AY_CHESS_PICTURE_LINE, ay_chess_passage_subject(passage));
  }
}

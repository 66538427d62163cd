#include "puzzles/chess/solver/words.h"

#include "core/text.h"
#include "puzzles/chess/rules/notation.h"

enum {
  MAX_NAMED_MOVES = 4
};

/* Each table has a whole phrase for each kind, as its grammar differs from kind to kind in many languages. */
static const char *const man_names[2][AY_CHESS_KINDS] = {
    {NULL, N_("white king"), N_("white queen"), N_("white rook"), N_("white bishop"), N_("white knight"),
     N_("white pawn")},
    {NULL, N_("black king"), N_("black queen"), N_("black rook"), N_("black bishop"), N_("black knight"),
     N_("black pawn")},
};

const char *ay_chess_side_name(AySide side) {
  return side == AY_CHESS_WHITE ? N_("White") : N_("Black");
}

const char *ay_chess_man_name(AyChessMan man) {
  return _(man_names[man.side][man.kind]);
}

char *ay_chess_tell_square(const AyChessBoard *board, AyChessSquare square) {
  if (!board->men[square].kind)
    /* Translators: %s is a square of the chessboard, such as g4. */
    return g_strdup_printf(_("%s, empty"), ay_chess_square_name(square));
  return g_strdup_printf("%s, %s", ay_chess_square_name(square), ay_chess_man_name(board->men[square]));
}

const char *ay_chess_tell_turn(const AyChessBoard *board) {
  return board->to_move == AY_CHESS_WHITE ? _("White to move") : _("Black to move");
}

static void add_sentence(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void add_sentence(GString *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_string_append(text, text->len ? " " : "");
  g_string_append_vprintf(text, format, arguments);
  va_end(arguments);
}

char *ay_chess_tell_board(const AyChessBoard *board) {
  GString *text = g_string_new(NULL);
  add_sentence(text, "%s.", ay_chess_tell_turn(board));
  for (AySide side = AY_CHESS_WHITE; side <= AY_CHESS_BLACK; side++) {
    for (int kind = AY_CHESS_KING; kind <= AY_CHESS_PAWN; kind++) {
      for (AyChessSquares men = ay_chess_find(board, kind) & board->held[side]; men;) {
        g_autofree char *square = ay_chess_tell_square(board, ay_chess_take(&men));
        add_sentence(text, "%s.", square);
      }
    }
  }
  if (ay_chess_in_check(board, board->to_move))
    add_sentence(text, _("The king on %s is in check."), ay_chess_square_name(board->kings[board->to_move]));
  for (AyChessSquares rooks = board->castling; rooks;)
    add_sentence(text, _("The rook on %s may still castle."), ay_chess_square_name(ay_chess_take(&rooks)));
  if (board->en_passant != AY_CHESS_NOWHERE)
    add_sentence(text, _("A pawn may capture en passant on %s."), ay_chess_square_name(board->en_passant));
  if (board->passes != AY_CHESS_PASSES_NONE)
    add_sentence(text, board->passes == AY_CHESS_PASSES_WHITE ? _("White may pass.") : _("Black may pass."));
  return g_string_free(text, FALSE);
}

char *ay_chess_tell_mate(AySide side, AyValue value) {
  const int moves = (value.plies + 1) / 2;
  if (value.kind != AY_VALUE_DISTANCE || moves == 0)
    return NULL;
  if ((side == AY_CHESS_WHITE) == (value.result == AY_RESULT_WIN))
    return g_strdup_printf(ngettext("White mates in %d move", "White mates in %d moves", moves), moves);
  return g_strdup_printf(ngettext("Black mates in %d move", "Black mates in %d moves", moves), moves);
}

char *ay_chess_tell_moves(const AyChessBoard *board, const AyChessLine *line) {
  GString *text = g_string_new(NULL);
  AyChessBoard at = *board;
  for (int i = 0; i < line->count; i++) {
    const AyChessSan san = ay_chess_san(&at, line->moves[i]);
    g_autofree char *numbered = ay_chess_numbered_move(&at, san.text);
    add_sentence(text, "%s", i == 0 || at.to_move == AY_CHESS_WHITE ? numbered : san.text);
    at = ay_chess_play(&at, line->moves[i]);
  }
  return g_string_free(text, FALSE);
}

static const char *tell_capture(AyChessKind kind) {
  static const char *const sentences[AY_CHESS_KINDS] = {
      [AY_CHESS_QUEEN] = N_("The queen is lost, and with her the game."),
      [AY_CHESS_ROOK] = N_("The rook is lost, and with it the game."),
      [AY_CHESS_BISHOP] = N_("The bishop is lost, and with it the game."),
      [AY_CHESS_KNIGHT] = N_("The knight is lost, and with it the game."),
      [AY_CHESS_PAWN] = N_("A pawn is lost, and with it the game."),
  };
  return _(sentences[kind]);
}

static const char *tell_promotion(AyChessKind kind) {
  static const char *const sentences[AY_CHESS_KINDS] = {
      [AY_CHESS_QUEEN] = N_("The pawn gets through, and the new queen wins."),
      [AY_CHESS_ROOK] = N_("The pawn gets through, and the new rook wins."),
      [AY_CHESS_BISHOP] = N_("The pawn gets through, and the new bishop wins."),
      [AY_CHESS_KNIGHT] = N_("The pawn gets through, and the new knight wins."),
  };
  return _(sentences[kind]);
}

char *ay_chess_tell_goal(const AyChessLine *line) {
  const gboolean white = line->actor == AY_CHESS_WHITE;
  const int moves = (line->left.plies + 1) / 2;
  switch (line->goal) {
  case AY_CHESS_GOAL_CAPTURE:
    return g_strdup(tell_capture(line->kind));
  case AY_CHESS_GOAL_PROMOTION:
    return g_strdup(tell_promotion(line->kind));
  case AY_CHESS_GOAL_MATE:
    return g_strdup(white ? _("White gives checkmate.") : _("Black gives checkmate."));
  case AY_CHESS_GOAL_DISTANT:
    return g_strdup_printf(ngettext("The net closes slowly: mate is still %d move away.",
                                    "The net closes slowly: mate is still %d moves away.", moves),
                           moves);
  case AY_CHESS_GOAL_STALEMATE:
    return g_strdup(white ? _("Black has no move left: stalemate, a draw.")
                          : _("White has no move left: stalemate, a draw."));
  case AY_CHESS_GOAL_DRAWING_CAPTURE:
    return g_strdup(line->kind == AY_CHESS_PAWN ? _("A pawn is taken, and neither side can force mate.")
                                                : _("A piece is taken, and neither side can force mate."));
  default:
    return g_strdup(_("Neither side can make progress: a draw."));
  }
}

static void add_path_duty(GString *text, AyChessKind guard, const char *square) {
  switch (guard) {
  case AY_CHESS_KING:
    add_sentence(text, _("The king guards %s, on the pawn’s path."), square);
    break;
  case AY_CHESS_QUEEN:
    add_sentence(text, _("The queen guards %s, on the pawn’s path."), square);
    break;
  case AY_CHESS_ROOK:
    add_sentence(text, _("The rook guards %s, on the pawn’s path."), square);
    break;
  case AY_CHESS_BISHOP:
    add_sentence(text, _("The bishop guards %s, on the pawn’s path."), square);
    break;
  case AY_CHESS_KNIGHT:
    add_sentence(text, _("The knight guards %s, on the pawn’s path."), square);
    break;
  default:
    add_sentence(text, _("One pawn guards %s, on the other’s path."), square);
  }
}

static void add_duty(GString *text, const AyChessBoard *board, AyChessDuty duty) {
  const char *square = ay_chess_square_name(duty.square);
  if (duty.pawn != AY_CHESS_NOWHERE)
    add_path_duty(text, board->men[duty.guard].kind, square);
  else if (board->men[duty.guard].kind == AY_CHESS_KING)
    add_sentence(text, _("Only the king guards %s, which is under attack."), square);
  else
    add_sentence(text, _("Only the piece on %s guards %s, which is under attack."),
                 ay_chess_square_name(duty.guard), square);
}

/* A move as a sentence names it. */
static const char *name_move(const char *move) {
  return g_strcmp0(move, AY_CHESS_PASS_TEXT) == 0 ? _("Pass") : move;
}

static void add_loss(GString *text, const AyAnalysis *analysis, const AyChessReason *reason) {
  const int costly = reason->costly_count;
  if (reason->line_count == 1)
    add_sentence(text, _("The only move, %s, loses."), name_move(ay_analysis_best(analysis)));
  else if (costly == reason->line_count)
    add_sentence(text, _("Every move loses material at once."));
  else if (costly > 0)
    /* Translators: the last word is a chess move, such as Nf3. */
    add_sentence(text,
                 ngettext("%d of the %d moves loses material at once, and even %s only delays the end.",
                          "%d of the %d moves lose material at once, and even %s only delays the end.",
                          costly),
                 costly, reason->line_count, name_move(ay_analysis_best(analysis)));
  else
    add_sentence(text, _("Even the best move, %s, only delays the end."),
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
    add_sentence(text, _("No move wins, and none loses."));
  else if (!wins && sound > MAX_NAMED_MOVES)
    add_sentence(text, _("No move wins, and some of them lose."));
  else if (!wins)
    add_sentence(text,
                 ngettext("Only this move holds the draw: %s.", "Only these moves hold the draw: %s.", sound),
                 names->str);
  else if (sound > MAX_NAMED_MOVES)
    add_sentence(text, _("Many moves win, and none is faster than %s."),
                 name_move(ay_analysis_best(analysis)));
  else
    add_sentence(text, ngettext("Only this move wins: %s.", "Only these moves win: %s.", sound), names->str);
}

void ay_chess_tell_reason(const AyChessBoard *board, const AyChessReason *reason, AyAnalysis *analysis) {
  const char *winner = ay_winner_id(board->to_move, analysis->value.result);
  for (int i = 0; i < reason->duty_count; i++) {
    GString *duty = g_string_new(NULL);
    add_duty(duty, board, reason->duties[i]);
    ay_analysis_explain(analysis, g_string_free(duty, FALSE), "%s", "");
  }
  GString *text = g_string_new(NULL);
  if (analysis->value.result == AY_RESULT_LOSS)
    add_loss(text, analysis, reason);
  else
    add_sound_moves(text, analysis);
  ay_analysis_explain(analysis, g_string_free(text, FALSE), "winner = %s; sound = %u", winner,
                      ay_analysis_count_sound(analysis));
}

void ay_chess_tell_zugzwang(AyChessZugzwang sense, AyAnalysis *analysis) {
  static const struct {
    const char *id, *text;
  } senses[] = {
      [AY_CHESS_ZUGZWANG_UNKNOWN] = {"unknown"},
      [AY_CHESS_ZUGZWANG_NO] =
          {"no", N_("Having to move is not the trouble: no number of passes would save the game.")},
      [AY_CHESS_ZUGZWANG_MUTUAL] = {"mutual",
                                    N_("Having to move is the trouble, and a single pass would help. This is "
                                       "mutual zugzwang: each side wishes it were the other’s turn.")},
      [AY_CHESS_ZUGZWANG_ONE_SIDED] = {"one-sided",
                                       N_("This is zugzwang for one side only. A single pass would not help, "
                                          "but the right to pass at any time would.")},
  };
  analysis->zugzwang = senses[sense].id;
  if (senses[sense].text && (sense != AY_CHESS_ZUGZWANG_NO || analysis->value.result == AY_RESULT_LOSS))
    ay_analysis_explain(analysis, g_strdup(_(senses[sense].text)), "zugzwang_sense = %s", senses[sense].id);
}

#include "puzzles/chess/solver/words.h"

#include "core/text.h"
#include "puzzles/chess/rules/notation.h"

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

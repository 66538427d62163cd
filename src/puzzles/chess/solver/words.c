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

char *ay_chess_tell_moves(const AyChessBoard *board, const AyChessLine *line, int first, int end) {
  GString *text = g_string_new(NULL);
  AyChessBoard at = ay_chess_line_board(board, line, first);
  for (int i = first; i < end; i++) {
    const AyChessSan san = ay_chess_san(&at, line->moves[i]);
    g_autofree char *numbered = ay_chess_numbered_move(&at, san.text);
    add_sentence(text, "%s", i == first || at.to_move == AY_CHESS_WHITE ? numbered : san.text);
    at = ay_chess_play(&at, line->moves[i]);
  }
  return g_string_free(text, FALSE);
}

static char *tell_capture(AyChessKind kind, const char *loser) {
  switch (kind) {
  case AY_CHESS_QUEEN:
    return g_strdup_printf(_("%s has lost the queen, and cannot hold out against the men that are left."),
                           loser);
  case AY_CHESS_ROOK:
    return g_strdup_printf(_("%s has lost a rook, and cannot hold out against the men that are left."),
                           loser);
  case AY_CHESS_BISHOP:
    return g_strdup_printf(_("%s has lost a bishop, and cannot hold out against the men that are left."),
                           loser);
  case AY_CHESS_KNIGHT:
    return g_strdup_printf(_("%s has lost a knight, and cannot hold out against the men that are left."),
                           loser);
  default:
    return g_strdup_printf(_("%s has lost a pawn, and cannot hold out against the men that are left."),
                           loser);
  }
}

char *ay_chess_tell_goal(const AyChessLine *line) {
  const char *actor = _(ay_chess_side_name(line->actor));
  const char *other = _(ay_chess_side_name(ay_side_other(line->actor)));
  const int moves = (line->left.plies + 1) / 2;
  switch (line->goal) {
  case AY_CHESS_GOAL_CAPTURE:
    return tell_capture(line->kind, other);
  case AY_CHESS_GOAL_PROMOTION:
    return g_strdup_printf(_("%s has a new queen that cannot be taken, and wins."), actor);
  case AY_CHESS_GOAL_MATE:
    return g_strdup_printf(_("%s gives checkmate."), actor);
  case AY_CHESS_GOAL_STALEMATE:
    return g_strdup_printf(_("%s has no move left: stalemate, a draw."), other);
  case AY_CHESS_GOAL_DRAWING_CAPTURE:
    if (line->is_race)
      return g_strdup(_("No pawn is left to queen, so the race is drawn."));
    return g_strdup_printf(line->kind == AY_CHESS_PAWN
                               ? _("%s has lost the last pawn, and neither side can force mate.")
                               : _("%s has lost a piece, and neither side can force mate."),
                           other);
  case AY_CHESS_GOAL_BOTH_QUEEN:
    return g_strdup(line->is_race
                        ? _("Both sides have queened, so the race is drawn.")
                        : _("Both sides have a queen, and neither can get the upper hand: a draw."));
  case AY_CHESS_GOAL_REPETITION:
    return g_strdup(
        _("This position has been here before, so nobody has got anywhere: a draw by repeating moves."));
  case AY_CHESS_GOAL_DISTANT:
    if (line->is_race)
      return g_strdup_printf(_("%s still wins, but only a search shows how it ends."), actor);
    return g_strdup_printf(ngettext("%2$s still needs %1$d more move to mate, which only a search shows.",
                                    "%2$s still needs %1$d more moves to mate, which only a search shows.",
                                    moves),
                           moves, actor);
  default:
    return g_strdup(_("It is still a draw, but only a search shows that it stays one."));
  }
}

char *ay_chess_list_line(const AyChessBoard *board, const AyChessLine *line, int count) {
  GString *text = g_string_new(NULL);
  AyChessBoard at = *board;
  for (int i = 0; i < count; i++) {
    g_string_append_printf(text, "%s%s", i ? " " : "", ay_chess_san(&at, line->moves[i]).text);
    at = ay_chess_play(&at, line->moves[i]);
  }
  return g_string_free(text, FALSE);
}

#include "puzzles/chess/rules/fen.h"

#include "core/error.h"
#include "core/text.h"
#include "puzzles/chess/rules/epd.h"
#include "puzzles/chess/rules/notation.h"

#define END_RANKS G_GUINT64_CONSTANT(0xFF000000000000FF)

enum {
  MAX_LENGTH = 4096 /* the most that a line of EPD may have */,
  MAX_COUNT = 999999999
};

typedef enum {
  FIELD_MEN,
  FIELD_SIDE,
  FIELD_CASTLING,
  FIELD_EN_PASSANT,
  FIELD_QUIET_PLIES,
  FIELD_MOVE_NUMBER,
  FIELD_COUNT
} Field;

static const char castling_letters[] = "KQkq";
static const int castling_rooks[] = {7, 0, 63, 56};

static gboolean read_rank(const char *text, int rank, AyChessBoard *board, GError **error) {
  int file = 0;
  for (; *text; text++) {
    const AyChessKind kind = ay_chess_kind_of(*text);
    if (!kind && (*text < '1' || *text > '9')) {
      g_autofree char *letter = g_strndup(text, g_utf8_next_char(text) - text);
      g_autofree char *excerpt = ay_text_excerpt(letter);
      return ay_refuse(error, _("“%s” on rank %d is not a piece; use K, Q, R, B, N or P"), excerpt, rank + 1);
    }
    if (kind && file < AY_CHESS_FILES)
      ay_chess_put(board, ay_chess_square(file, rank),
                   (AyChessMan){kind, g_ascii_isupper(*text) ? AY_CHESS_WHITE : AY_CHESS_BLACK});
    file += kind ? 1 : *text - '0';
  }
  return file == AY_CHESS_FILES || ay_refuse(error, _("Rank %d needs 8 squares, not %d"), rank + 1, file);
}

static gboolean read_men(const char *text, AyChessBoard *board, GError **error) {
  g_auto(GStrv) ranks = ay_text_words(text, "/");
  if (g_strv_length(ranks) != AY_CHESS_FILES)
    return ay_refuse(error, _("A FEN needs 8 ranks with slashes between them, not %u"), g_strv_length(ranks));
  for (int i = 0; i < AY_CHESS_FILES; i++)
    if (!read_rank(ranks[i], AY_CHESS_FILES - 1 - i, board, error))
      return FALSE;
  return TRUE;
}

static gboolean read_castling(const char *text, AyChessBoard *board) {
  for (const char *at = g_str_equal(text, "-") ? "" : text; *at; at++) {
    const char *letter = strchr(castling_letters, *at);
    if (!letter)
      return FALSE;
    board->castling |= ay_chess_only(castling_rooks[letter - castling_letters]);
  }
  return TRUE;
}

static gboolean read_count(const char *text, int least, int *count) {
  guint64 number = 0;
  const gboolean read = g_ascii_string_to_unsigned(text, 10, 0, MAX_COUNT, &number, NULL);
  *count = MAX((int)number, least);
  return read;
}

static gboolean read_field(Field field, const char *text, AyChessBoard *board, GError **error) {
  g_autofree char *excerpt = ay_text_excerpt(text);
  switch (field) {
  case FIELD_MEN:
    return read_men(text, board, error);
  case FIELD_SIDE:
    board->to_move = g_ascii_tolower(*text) == 'b' ? AY_CHESS_BLACK : AY_CHESS_WHITE;
    return (!text[1] && strchr("wbWB", *text)) ||
           ay_refuse(error, _("The side to move is w or b, not “%s”"), excerpt);
  case FIELD_CASTLING:
    return read_castling(text, board) ||
           ay_refuse(error, _("Castling rights are some of KQkq, or a dash, not “%s”"), excerpt);
  case FIELD_EN_PASSANT:
    board->en_passant = ay_chess_square_named(text);
    return board->en_passant != AY_CHESS_NOWHERE || g_str_equal(text, "-") ||
           ay_refuse(error, _("The en-passant field is a square or a dash, not “%s”"), excerpt);
  case FIELD_QUIET_PLIES:
  case FIELD_MOVE_NUMBER:
    return read_count(text, field == FIELD_MOVE_NUMBER,
                      field == FIELD_MOVE_NUMBER ? &board->move_number : &board->quiet_plies) ||
           ay_refuse(error, _("“%s” is not a count of moves"), excerpt);
  default:
    return ay_refuse(error, _("A FEN has six fields, but “%s” follows them"), excerpt);
  }
}

/* EPD has operations, each ended by a semicolon, in place of the counts or after them. */
static gboolean read_operations(const char *text, AyChessBoard *board, GError **error) {
  g_autofree char *quiet = ay_chess_epd_operand(text, "hmvc"), *number = ay_chess_epd_operand(text, "fmvn");
  return (!quiet || read_field(FIELD_QUIET_PLIES, quiet, board, error)) &&
         (!number || read_field(FIELD_MOVE_NUMBER, number, board, error));
}

static gboolean parse_fields(const char *text, AyChessBoard *board, GError **error) {
  *board = ay_chess_empty_board();
  if (strlen(text) > MAX_LENGTH)
    return ay_refuse(error, _("A FEN has at most %d characters"), MAX_LENGTH);
  g_autofree char *in_address = ay_chess_fen_in_address(text);
  g_autofree char *clean = ay_text_clean(in_address ? in_address : text);
  g_auto(GStrv) words = ay_text_words(clean, "_\";");
  if (!words[0])
    return read_men("", board, error);
  Field field = FIELD_MEN;
  for (char **word = words; *word; word++, field++) {
    /* An empty field leaves no word, so the counts come early. */
    if (field == FIELD_EN_PASSANT && g_ascii_isdigit(**word) && g_str_equal(word[-1], "-"))
      field++;
    /* A line of EPD goes on with operations, such as "bm Kd2", and not always with a semicolon. */
    const gboolean is_operation =
        strchr(clean, ';')
            ? field == FIELD_COUNT || !g_ascii_isdigit(**word)
            : word[1] && g_regex_match_simple("^(am|bm|ce|dm|id|pv|sm|c[0-9]|acd|hmvc|fmvn)$", *word, 0, 0);
    if (field >= FIELD_QUIET_PLIES && is_operation)
      return read_operations(clean, board, error);
    if (!read_field(field, *word, board, error))
      return FALSE;
  }
  return TRUE;
}

gboolean ay_chess_check_legal(const AyChessBoard *board, GError **error) {
  const AyChessSquares kings = ay_chess_find(board, AY_CHESS_KING),
                       pawns = ay_chess_find(board, AY_CHESS_PAWN);
  for (AySide side = AY_CHESS_WHITE; side <= AY_CHESS_BLACK; side++) {
    if (__builtin_popcountll(kings & board->held[side]) != 1)
      return ay_refuse(error, _("Each side needs exactly one king"));
    if (__builtin_popcountll(board->held[side]) > AY_CHESS_MAX_SIDE_MEN ||
        __builtin_popcountll(pawns & board->held[side]) > AY_CHESS_FILES)
      return ay_refuse(error, _("A side has at most 16 men, and at most 8 of them are pawns"));
  }
  if (pawns & END_RANKS)
    return ay_refuse(error, _("A pawn cannot stand on rank 1 or 8, as on %s"),
                     ay_chess_square_name(__builtin_ctzll(pawns & END_RANKS)));
  if (ay_chess_guarded(board, board->kings[AY_CHESS_WHITE]) & kings)
    return ay_refuse(error, _("The kings cannot stand next to each other"));
  if (ay_chess_in_check(board, ay_side_other(board->to_move)))
    return ay_refuse(error, board->to_move == AY_CHESS_WHITE ? _("Black is in check with White to move")
                                                             : _("White is in check with Black to move"));
  return TRUE;
}

/* Whether the last move can have been a pawn's double step over the en-passant square. */
static gboolean was_double_step(const AyChessBoard *board) {
  const AySide pusher = ay_side_other(board->to_move);
  const int skipped = board->en_passant, step = ay_chess_forward(pusher);
  if (ay_chess_rank(skipped) != (pusher == AY_CHESS_WHITE ? 2 : 5) || board->men[skipped].kind ||
      board->men[skipped - step].kind ||
      !ay_chess_has(ay_chess_find(board, AY_CHESS_PAWN) & board->held[pusher], skipped + step))
    return FALSE;
  AyChessBoard before = *board;
  ay_chess_put(&before, skipped - step, board->men[skipped + step]);
  ay_chess_put(&before, skipped + step, (AyChessMan){0});
  return !ay_chess_in_check(&before, board->to_move);
}

gboolean ay_chess_fen_parse(const char *text, AyChessBoard *board, char **notice, GError **error) {
  if (!parse_fields(text, board, error) || !ay_chess_check_legal(board, error))
    return FALSE;
  g_autoptr(GString) dropped = g_string_new(NULL);
  if (board->castling & ~ay_chess_rooks_at_home(board))
    g_string_append(dropped, _("Castling rights were dropped, as the king or the rook is not at home."));
  board->castling &= ay_chess_rooks_at_home(board);
  const gboolean impossible = board->en_passant != AY_CHESS_NOWHERE && !was_double_step(board);
  if (impossible)
    g_string_append_printf(dropped, " %s",
                           _("The en-passant square was dropped, as no pawn can just have skipped it."));
  if (impossible || !ay_chess_can_take_en_passant(board))
    board->en_passant = AY_CHESS_NOWHERE;
  if (notice && dropped->len)
    *notice = g_strchug(g_strdup(dropped->str));
  return TRUE;
}

static void append_rank(GString *text, const AyChessBoard *board, int rank) {
  for (int file = 0; file < AY_CHESS_FILES; file++) {
    const AyChessMan man = board->men[ay_chess_square(file, rank)];
    if (man.kind)
      g_string_append_c(text, ay_chess_letter(man));
    else if (file > 0 && g_ascii_isdigit(text->str[text->len - 1]))
      text->str[text->len - 1]++;
    else
      g_string_append_c(text, '1');
  }
}

char *ay_chess_fen_format(const AyChessBoard *board) {
  GString *text = g_string_new(NULL);
  for (int rank = AY_CHESS_FILES - 1; rank >= 0; rank--) {
    append_rank(text, board, rank);
    g_string_append_c(text, rank > 0 ? '/' : ' ');
  }
  g_string_append(text, board->to_move == AY_CHESS_WHITE ? "w " : "b ");
  for (gsize i = 0; i < G_N_ELEMENTS(castling_rooks); i++)
    if (ay_chess_has(board->castling, castling_rooks[i]))
      g_string_append_c(text, castling_letters[i]);
  g_string_append_printf(text, "%s %s %d %d", board->castling ? "" : "-",
                         board->en_passant == AY_CHESS_NOWHERE ? "-"
                                                               : ay_chess_square_name(board->en_passant),
                         MIN(board->quiet_plies, MAX_COUNT), MIN(board->move_number, MAX_COUNT));
  return g_string_free(text, FALSE);
}

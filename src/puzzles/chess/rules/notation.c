#include "puzzles/chess/rules/notation.h"

#include "core/error.h"
#include "core/text.h"
#include "puzzles/chess/rules/letters.h"

#define RANK_NAMES(r) "a" r, "b" r, "c" r, "d" r, "e" r, "f" r, "g" r, "h" r

enum {
  MAX_MOVE_BYTES = 24,
  ANY = -1,
  FIRST_FIGURINE = 0x2654, /* the white king; the twelve follow in the order of AyChessKind */
  FIGURINES = 12
};

/* What a move's text says about it. */
typedef struct {
  AyChessKind kind; /* none if any man may be meant */
  int from_file, from_rank, to;
  AyChessKind promotion;
  gboolean castles;
} Pattern;

const char *ay_chess_square_name(AyChessSquare square) {
  static const char names[][3] = {RANK_NAMES("1"), RANK_NAMES("2"), RANK_NAMES("3"), RANK_NAMES("4"),
                                  RANK_NAMES("5"), RANK_NAMES("6"), RANK_NAMES("7"), RANK_NAMES("8")};
  return names[square];
}

static gboolean is_file(char letter) {
  return letter >= 'a' && letter <= 'h';
}

static gboolean is_rank(char letter) {
  return letter >= '1' && letter <= '8';
}

int ay_chess_square_named(const char *text) {
  const char file = g_ascii_tolower(text[0]);
  return is_file(file) && is_rank(text[1]) && !text[2] ? ay_chess_square(file - 'a', text[1] - '1')
                                                       : AY_CHESS_NOWHERE;
}

char ay_chess_letter(AyChessMan man) {
  const char capital = AY_CHESS_LETTERS[man.kind];
  return man.side == AY_CHESS_WHITE ? capital : g_ascii_tolower(capital);
}

AyChessKind ay_chess_kind_of(char letter) {
  for (int kind = AY_CHESS_KING; kind <= AY_CHESS_PAWN; kind++)
    if (AY_CHESS_LETTERS[kind] == g_ascii_toupper(letter))
      return kind;
  return AY_CHESS_NONE;
}

/* Writes as much of a piece's square as tells it from the others of its kind that can make the move. */
static char *write_origin(char *at, const AyChessBoard *board, AyChessMove move) {
  const AyChessKind kind = board->men[move.from].kind;
  if ((ay_chess_guards(board, move.to, board->to_move) & ay_chess_find(board, kind)) ==
      ay_chess_only(move.from))
    return at;
  gboolean rival = FALSE, on_file = FALSE, on_rank = FALSE;
  AyChessMoves moves;
  ay_chess_list_moves(board, &moves);
  for (int i = 0; i < moves.count; i++) {
    const AyChessMove other = moves.list[i];
    if (ay_chess_is_pass(other) || other.to != move.to || other.from == move.from ||
        board->men[other.from].kind != kind)
      continue;
    rival = TRUE;
    on_file |= ay_chess_file(other.from) == ay_chess_file(move.from);
    on_rank |= ay_chess_rank(other.from) == ay_chess_rank(move.from);
  }
  if (rival && (!on_file || on_rank))
    *at++ = ay_chess_square_name(move.from)[0];
  if (on_file)
    *at++ = ay_chess_square_name(move.from)[1];
  return at;
}

static char *write_plain_move(char *at, const AyChessBoard *board, AyChessMove move) {
  const AyChessKind kind = board->men[move.from].kind;
  const gboolean captures = ay_chess_victim(board, move) != AY_CHESS_NOWHERE;
  if (kind != AY_CHESS_PAWN) {
    *at++ = AY_CHESS_LETTERS[kind];
    at = write_origin(at, board, move);
  } else if (captures) {
    *at++ = ay_chess_square_name(move.from)[0];
  }
  at = g_stpcpy(g_stpcpy(at, captures ? "x" : ""), ay_chess_square_name(move.to));
  if (move.promotion) {
    *at++ = '=';
    *at++ = AY_CHESS_LETTERS[move.promotion];
  }
  return at;
}

AyChessSan ay_chess_san(const AyChessBoard *board, AyChessMove move) {
  if (ay_chess_is_pass(move))
    return (AyChessSan){AY_CHESS_PASS_TEXT};
  AyChessSan san = {0};
  char *end = ay_chess_is_pass(ay_chess_rook_move(board, move))
                  ? write_plain_move(san.text, board, move)
                  : g_stpcpy(san.text, move.to > move.from ? "O-O" : "O-O-O");
  const AyChessBoard after = ay_chess_play(board, move);
  if (ay_chess_in_check(&after, after.to_move))
    *end = ay_chess_ending(&after) == AY_CHESS_CHECKMATE ? '#' : '+';
  return san;
}

char *ay_chess_numbered_move(const AyChessBoard *board, const char *san) {
  return g_strdup_printf("%d%s\u00A0%s", board->move_number, board->to_move == AY_CHESS_WHITE ? "." : "…",
                         san);
}

gboolean ay_chess_names_pass(const char *text) {
  return g_strv_contains((const char *const[]){AY_CHESS_PASS_TEXT, "Z0", "0000", NULL}, text);
}

/* Leaves the letters and digits that matter: no marks of capture, check or praise, and no figurines. */
static char *strip_marks(const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *bare = g_string_new(NULL);
  for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
    const gunichar letter = g_utf8_get_char(at);
    if (letter - FIRST_FIGURINE < FIGURINES)
      g_string_append_c(bare, AY_CHESS_LETTERS[AY_CHESS_KING + (letter - FIRST_FIGURINE) % (FIGURINES / 2)]);
    else if (!g_utf8_strchr("x×:-=+#!?.", -1, letter))
      g_string_append_unichar(bare, letter);
  }
  if (g_str_has_suffix(bare->str, "ep"))
    g_string_truncate(bare, bare->len - strlen("ep"));
  return g_string_free(bare, FALSE);
}

static gboolean read_castling(const AyChessBoard *board, const char *text, Pattern *pattern) {
  const gsize length = strspn(text, "Oo0");
  if (text[length] || length < 2 || length > 3)
    return FALSE;
  const AyChessSquare to = board->kings[board->to_move] + (length == 2 ? 2 : -2);
  *pattern = (Pattern){AY_CHESS_KING, ANY, ANY, to, .castles = TRUE};
  return TRUE;
}

/* Reads from the end: a promotion, the destination, and then what is said of the origin. */
static gboolean read_pattern(const char *text, Pattern *pattern) {
  gsize left = strlen(text);
  *pattern = (Pattern){AY_CHESS_PAWN, ANY, ANY};
  if (left > 0 && ay_chess_kind_of(text[left - 1]))
    pattern->promotion = ay_chess_kind_of(text[--left]);
  if (left < 2 || !is_file(text[left - 2]) || !is_rank(text[left - 1]))
    return FALSE;
  left -= 2;
  pattern->to = ay_chess_square(text[left] - 'a', text[left + 1] - '1');
  if (left > 0 && is_rank(text[left - 1]))
    pattern->from_rank = text[--left] - '1';
  if (left > 0 && is_file(text[left - 1]))
    pattern->from_file = text[--left] - 'a';
  if (left == 1)
    pattern->kind = ay_chess_kind_of(text[0]);
  else if (pattern->from_file != ANY && pattern->from_rank != ANY)
    pattern->kind = AY_CHESS_NONE;
  else if (pattern->from_file == ANY)
    pattern->from_file = ay_chess_file(pattern->to);
  return left == 0 || (left == 1 && pattern->kind);
}

static gboolean matches(const AyChessBoard *board, const Pattern *pattern, AyChessMove move) {
  const AyChessMove rook = ay_chess_rook_move(board, move);
  const gboolean castles = !ay_chess_is_pass(rook);
  /* Some programs write castling as the king's move onto its rook. */
  const gboolean arrives = move.to == pattern->to || (castles && !pattern->kind && rook.from == pattern->to);
  return !ay_chess_is_pass(move) && arrives && (castles || !pattern->castles) &&
         (!pattern->kind || pattern->kind == board->men[move.from].kind) &&
         (pattern->from_file == ANY || pattern->from_file == ay_chess_file(move.from)) &&
         (pattern->from_rank == ANY || pattern->from_rank == ay_chess_rank(move.from)) &&
         (!pattern->promotion || pattern->promotion == move.promotion);
}

static void find_matches(const AyChessBoard *board, const Pattern *pattern, AyChessMoves *found) {
  ay_chess_list_moves(board, found);
  const int legal = found->count;
  found->count = 0;
  for (int i = 0; i < legal; i++)
    if (matches(board, pattern, found->list[i]))
      found->list[found->count++] = found->list[i];
}

static gboolean check_pass(const AyChessBoard *board, GError **error) {
  if (board->passes != ay_chess_passes_for(board->to_move))
    return ay_refuse(error, _("this side may not pass; the setting “passes” allows it"));
  return !ay_chess_in_check(board, board->to_move) || ay_refuse(error, _("nobody may pass while in check"));
}

static gboolean is_move_in(const AyChessBoard *board, const char *bare, AyChessLanguage language) {
  g_autofree char *english = ay_chess_into_english(bare, language);
  AyChessMoves found = {0};
  Pattern pattern;
  if (read_pattern(english, &pattern))
    find_matches(board, &pattern, &found);
  return found.count > 0;
}

static gboolean refuse_spelling(const AyChessBoard *board, const char *bare, GError **error) {
  const gboolean german = is_move_in(board, bare, AY_CHESS_GERMAN),
                 spanish = is_move_in(board, bare, AY_CHESS_SPANISH);
  return ay_refuse(error, "%s",
                   german && spanish
                       ? _("these look like German or Spanish letters; the English ones are K, Q, R, B and N")
                   : german  ? _("these look like German letters; the English ones are K, Q, R, B and N")
                   : spanish ? _("these look like Spanish letters; the English ones are K, Q, R, B and N")
                             : _("a move is written like Nf3, h8=Q, O-O or g5f3"));
}

gboolean ay_chess_names_en_passant(const char *word) {
  g_autofree char *bare = strip_marks(word);
  return *word == 'e' && !*bare;
}

gboolean ay_chess_move_parse(const AyChessBoard *board, const char *text, AyChessMove *move, GError **error) {
  *move = (AyChessMove){0};
  if (ay_chess_names_pass(text))
    return check_pass(board, error);
  g_autofree char *bare = strip_marks(strlen(text) <= MAX_MOVE_BYTES ? text : "");
  Pattern pattern;
  if (!read_castling(board, bare, &pattern) && !read_pattern(bare, &pattern))
    return refuse_spelling(board, bare, error);
  AyChessMoves found;
  find_matches(board, &pattern, &found);
  /* A small b means the b-pawn if that can be, and else a bishop. */
  if (found.count == 0 && bare[0] == 'b' && pattern.kind == AY_CHESS_PAWN) {
    bare[0] = 'B';
    if (read_pattern(bare, &pattern))
      find_matches(board, &pattern, &found);
  }
  if (found.count == 0)
    return ay_refuse(error, board->to_move == AY_CHESS_WHITE ? _("White has no such legal move")
                                                             : _("Black has no such legal move"));
  if (found.count > 1 && found.list[0].from == found.list[1].from)
    return ay_refuse(error, _("say what the pawn becomes, as in %s"),
                     ay_chess_san(board, found.list[0]).text);
  if (found.count > 1)
    return ay_refuse(error, _("it is ambiguous, and could be %s or %s"),
                     ay_chess_san(board, found.list[0]).text, ay_chess_san(board, found.list[1]).text);
  *move = found.list[0];
  return TRUE;
}

const char *ay_chess_skip_number(const char *word) {
  const char *const digits_end = word + strspn(word, "0123456789"), *at = digits_end;
  while (*at == '.' || g_str_has_prefix(at, "…"))
    at = g_utf8_next_char(at);
  return at > digits_end || (!*at && *word != '0') ? at : word;
}

gboolean ay_chess_names_result(const char *word) {
  return g_strv_contains((const char *const[]){"1-0", "0-1", "1/2-1/2", "½-½", "1/2", "*", NULL}, word);
}

GStrv ay_chess_split_moves(const char *text) {
  g_auto(GStrv) words = ay_text_words(text, ",;");
  g_autoptr(GStrvBuilder) moves = g_strv_builder_new();
  for (gsize i = 0; words[i]; i++) {
    const char *move = ay_chess_skip_number(words[i]);
    /* A number at the very end numbers nothing, and is left to be refused as a move. */
    if (!*move && !words[i + 1])
      move = words[i];
    if (*move && !ay_chess_names_en_passant(move) && !(ay_chess_names_result(move) && !words[i + 1]))
      g_strv_builder_add(moves, move);
  }
  return g_strv_builder_end(moves);
}

#include "puzzles/chess/rules/fen-file.h"

#include "core/link.h"
#include "puzzles/chess/rules/epd.h"
#include "puzzles/chess/rules/fen.h"
#include "puzzles/chess/rules/state.h"

enum {
  LEAST_SLASHES = 5,
  SNIFFED_BYTES = 200
};

/* A FEN with a rank or two missing is still taken for one, so that the refusal can say what is wrong. */
static gboolean starts_with_men(const char *text) {
  g_autofree char *start = g_strndup(text, SNIFFED_BYTES), *clean = ay_text_clean(start);
  int slashes = 0;
  for (const char *at = clean + (*clean == '"'); g_ascii_isalnum(*at) || *at == '/'; at++)
    slashes += *at == '/';
  return slashes >= LEAST_SLASHES && *clean != '/';
}

/* Passes blank lines, remarks, and a label "FEN:". */
static const char *next_line(const char *text) {
  for (text += strspn(text, " \t\r\n"); *text == '#'; text += strspn(text, " \t\r\n"))
    text += strcspn(text, "\n");
  const gboolean is_labelled = g_ascii_strncasecmp(text, "FEN", strlen("FEN")) == 0 && text[strlen("FEN")] &&
                               strchr(": =", text[strlen("FEN")]);
  return is_labelled ? text + strlen("FEN") + strspn(text + strlen("FEN"), ":= \t\n") : text;
}

static const char *line_after(const char *line) {
  return next_line(line + strcspn(line, "\n"));
}

gboolean ay_chess_fen_recognise(const char *text) {
  g_autofree char *in_address = ay_chess_fen_in_address(text);
  return in_address || starts_with_men(next_line(text));
}

static AyRecord *read_position(const AyPuzzle *puzzle, const char *text, GError **error) {
  const gboolean turned = ay_is_web_address(text) && strstr(text, "color=black");
  g_autofree char *setting = g_strconcat("fen=", text, NULL);
  const char *const settings[] = {setting, turned ? "flip=yes" : NULL, NULL};
  g_autoptr(AyPosition) position = ay_position_from_settings(puzzle, NULL, settings, error);
  if (!position)
    return NULL;
  AyRecord *record = ay_record_new(position);
  g_autofree char *title = ay_chess_epd_operand(text, "id"), *note = ay_chess_epd_operand(text, "c0");
  ay_text_set(&record->tree->title, title);
  ay_text_set(&record->place->note, note);
  return record;
}

gboolean ay_chess_fen_read(const AyPuzzle *puzzle, const char *text, AyReading *reading, GError **error) {
  /* An e-mail may have broken a single FEN into lines. */
  gboolean is_list = strchr(text, ';') != NULL;
  for (const char *at = line_after(next_line(text)); *at && !is_list; at = line_after(at))
    is_list = starts_with_men(at);
  for (const char *at = next_line(text); *at; at = is_list ? line_after(at) : "") {
    GError *cause = NULL;
    g_autofree char *line = g_strndup(at, strcspn(at, is_list ? "\n" : ""));
    AyRecord *record = read_position(puzzle, line, &cause);
    if (is_list)
      g_prefix_error(&cause, _("Position %u: "), reading->records->len + 1);
    if (!ay_reading_add(reading, record, cause, error))
      return FALSE;
  }
  return TRUE;
}

/* A board keeps the skipped square only if a pawn can capture there, but the standard always names it. */
char *ay_chess_fen_write(const AyRecord *record) {
  const AyChessState *state = ay_chess_state(ay_record_position(record));
  AyChessBoard board = state->board;
  if (board.men[state->last.to].kind == AY_CHESS_PAWN &&
      ABS(state->last.to - state->last.from) == 2 * AY_CHESS_FILES)
    board.en_passant = (state->last.from + state->last.to) / 2;
  return ay_chess_fen_format(&board);
}

/* The move text of one PGN game: moves, marks, comments and variations. */
#pragma once

#include "core/record.h"
#include "puzzles/chess/rules/letters.h"

typedef struct {
  const char *start, *at;
  int moves; /* read so far, in all games */
} AyPgnCursor;

/* The rules that a game is read under. A game that shows it needs others is read again under those. */
typedef struct {
  gboolean null_moves, play_on;
  AyChessLanguage language;
  gboolean changed;
} AyPgnRules;

void ay_pgn_skip_spaces(AyPgnCursor *cursor);
gboolean ay_pgn_is_at_comment(const AyPgnCursor *cursor);
/* Adds the words of a comment, in braces or to the end of the line. */
gboolean ay_pgn_read_comment(AyPgnCursor *cursor, GString *comment, GError **error);
/* Fills the record, and places it at the end of the main line. `preface` is a comment on the start, and
 * `result` is set if the text ends with one. It stops early, without an error, when it changes the rules. */
gboolean ay_pgn_read_moves(AyPgnCursor *cursor, AyRecord *record, AyPgnRules *rules, const char *preface,
                           char **result, GError **error);

#include "core/link.h"
#include "puzzles/chess/rules/fen.h"
#include "puzzles/chess/rules/notation.h"
#include "puzzles/chess/rules/pgn.h"
#include "puzzles/chess/rules/state.h"

#define SPACES " \t\r\n\f\x1a"

enum {
  MAX_GAMES = 10000,
  MAX_FILE_MOVES = 500000,
  SNIFFED_BYTES = 4096
};

typedef struct {
  const char *start, *at;
  int moves; /* read so far, in all games */
  const AyPuzzle *puzzle;
} Reader;

/* The rules that a game is read under. A game that shows it needs others is read again under those. */
typedef struct {
  const char *passes;
  gboolean play_on;
  gboolean changed;
} Rules;

typedef struct {
  AyRecord *record;
  Rules *rules;
  AyNode *node;
  GPtrArray *resume;        /* for each open variation, the node that its line goes on from afterwards */
  gboolean opening;         /* a variation has begun but has no move yet */
  GString *marks, *comment; /* not yet stored in a note */
  gboolean ended;
  char *result;
} Game;

static void skip_spaces(Reader *reader) {
  for (;;) {
    reader->at += strspn(reader->at, SPACES);
    if (*reader->at != '%' || (reader->at > reader->start && reader->at[-1] != '\n'))
      return;
    reader->at += strcspn(reader->at, "\n");
  }
}

static void append_words(GString *text, const char *words, gsize length) {
  g_autofree char *part = g_strndup(words, length);
  g_auto(GStrv) list = ay_text_words(part, "");
  for (gsize i = 0; list[i]; i++)
    g_string_append_printf(text, "%s%s", text->len ? " " : "", list[i]);
}

/* Reads a comment in braces or to the end of the line. */
static gboolean read_comment(Reader *reader, GString *comment, GError **error) {
  const gboolean braced = *reader->at == '{';
  const char *text = reader->at + 1;
  const gsize length = strcspn(text, braced ? "}" : "\n");
  if (braced && !text[length])
    return ay_refuse(error, _("a comment is never closed"));
  append_words(comment, text, length);
  reader->at = text + length + braced;
  return TRUE;
}

static void store_note(Game *game) {
  if (game->opening || game->marks->len + game->comment->len == 0)
    return;
  g_autofree char *joined =
      g_strjoin(" ", game->node->note ? game->node->note : game->marks->str, game->comment->str, NULL);
  ay_text_set(&game->node->note, g_strstrip(joined));
  g_string_truncate(game->marks, 0);
  g_string_truncate(game->comment, 0);
}

static void add_mark(Game *game, const char *mark) {
  guint64 glyph = 0;
  if (*mark == '$' &&
      g_ascii_string_to_unsigned(mark + 1, 10, 1, G_N_ELEMENTS(ay_chess_pgn_marks) - 1, &glyph, NULL))
    mark = ay_chess_pgn_marks[glyph];
  append_words(game->marks, mark, strlen(mark));
}

/* Nobody need claim a draw, and annotators pass to show a threat. */
static gboolean needs_other_rules(Game *game, const char *move) {
  const AyChessState *state = ay_chess_state(ay_record_position_at(game->record, game->node));
  Rules *rules = game->rules;
  if (state->ending == AY_CHESS_REPETITION || state->ending == AY_CHESS_TOO_FEW_MEN) {
    rules->play_on = rules->changed = TRUE;
  } else if (!rules->passes && ay_chess_names_pass(move)) {
    rules->passes = state->board.to_move == AY_CHESS_WHITE ? "white" : "black";
    rules->changed = TRUE;
  }
  return rules->changed;
}

static gboolean read_move(Reader *reader, Game *game, const char *word, GError **error) {
  g_autofree char *move = g_strndup(word, strcspn(word, "!?"));
  if (needs_other_rules(game, move))
    return TRUE;
  if (++reader->moves > MAX_FILE_MOVES)
    return ay_refuse(error, _("a file holds at most %d moves"), MAX_FILE_MOVES);
  store_note(game);
  game->node = ay_record_add_move(game->record, game->node, move, error);
  game->opening = FALSE;
  add_mark(game, word + strlen(move));
  return game->node != NULL;
}

static gboolean is_mark(const char *word) {
  static const char *const judgements[] = {
      "=", "+-", "-+", "+=", "=+", "+/-", "-/+", "+/=", "=/+", "±", "∓", "⩲", "⩱", "∞", "N", NULL};
  return !word[strspn(word, "!?")] || g_strv_contains(judgements, word) ||
         (word[0] == '$' && word[1] && !word[1 + strspn(word + 1, G_CSET_DIGITS)]);
}

static gboolean read_word(Reader *reader, Game *game, GError **error) {
  const gsize length = 1 + strcspn(reader->at + 1, SPACES "{};()[$*,");
  g_autofree char *raw = g_strndup(reader->at, length);
  g_autofree char *clean = ay_text_clean(raw);
  /* Cleaning makes plain spaces of the no-break ones that web pages put after a move's number. */
  g_auto(GStrv) words = ay_text_words(clean, ",");
  for (gsize i = 0; words[i] && !game->rules->changed; i++) {
    const char *word = ay_chess_skip_number(words[i]);
    if (ay_chess_names_result(word)) {
      game->ended = game->resume->len == 0;
      ay_text_set(&game->result, !game->ended                             ? NULL
                                 : strchr(word, '/') || strstr(word, "½") ? "1/2-1/2"
                                                                          : word);
    } else if (is_mark(word)) {
      add_mark(game, word);
    } else if (!g_str_equal(word, "e.p.") && !read_move(reader, game, word, error)) {
      return FALSE;
    }
  }
  reader->at += length;
  return TRUE;
}

static gboolean read_bracket(Reader *reader, Game *game, GError **error) {
  const gboolean opens = *reader->at == '(';
  if (opens && (!game->node->parent || game->opening))
    return ay_refuse(error, _("a variation must follow a move"));
  if (!opens && game->resume->len == 0)
    return ay_refuse(error, _("a bracket closes no variation"));
  store_note(game);
  if (opens)
    g_ptr_array_add(game->resume, game->node);
  game->node = opens ? game->node->parent : g_ptr_array_steal_index(game->resume, game->resume->len - 1);
  game->opening = opens;
  reader->at++;
  return TRUE;
}

static gboolean read_moves(Reader *reader, Game *game, GError **error) {
  for (skip_spaces(reader); *reader->at && *reader->at != '['; skip_spaces(reader)) {
    const gboolean comment = *reader->at == '{' || *reader->at == ';';
    if (game->rules->changed || (game->ended && !comment))
      return TRUE;
    if (!(comment                     ? read_comment(reader, game->comment, error)
          : strchr("()", *reader->at) ? read_bracket(reader, game, error)
                                      : read_word(reader, game, error)))
      return FALSE;
  }
  return game->rules->changed || game->resume->len == 0 || ay_refuse(error, _("a variation is never closed"));
}

static AyRecord *start_record(const AyPuzzle *puzzle, const AyChessTags *tags, const Rules *rules,
                              GError **error) {
  const char *fen = ay_chess_tags_get(tags, "FEN");
  g_autofree char *fen_setting = g_strconcat("fen=", fen ? fen : AY_CHESS_OPENING_FEN, NULL);
  g_autofree char *passes_setting = g_strconcat("passes=", rules->passes ? rules->passes : "none", NULL);
  const char *const settings[] = {fen_setting, passes_setting, rules->play_on ? "play_on=yes" : NULL, NULL};
  g_autoptr(AyPosition) start = ay_position_from_settings(puzzle, NULL, settings, error);
  return start ? ay_record_new(start) : NULL;
}

static void store_tags(AyRecord *record, const AyChessTags *tags, const char *result) {
  g_autoptr(GString) kept = g_string_new(NULL);
  for (guint i = 0; i < tags->len; i++) {
    const AyChessTag *tag = &g_array_index(tags, AyChessTag, i);
    if (!ay_chess_tag_is_derived(tag->name))
      ay_chess_tag_write(kept, tag->name, tag->value);
  }
  if (result && !ay_chess_tags_get(tags, "Result"))
    ay_chess_tag_write(kept, "Result", result);
  const char *own_title = ay_chess_tags_get(tags, AY_CHESS_TAG_TITLE);
  g_autofree char *title = own_title ? g_strdup(own_title) : ay_chess_tags_title(tags);
  ay_text_set(&record->tree->tags, kept->str);
  ay_text_set(&record->tree->title, title);
}

static AyRecord *read_under(Reader *reader, const AyChessTags *tags, Rules *rules, GError **error) {
  g_autoptr(AyRecord) record = start_record(reader->puzzle, tags, rules, error);
  if (!record)
    return NULL;
  g_autoptr(GPtrArray) resume = g_ptr_array_new();
  g_autoptr(GString) marks = g_string_new(NULL);
  g_autoptr(GString) comment = g_string_new(NULL);
  Game game = {record, rules, record->place, resume, .marks = marks, .comment = comment};
  const gboolean read = read_moves(reader, &game, error);
  g_autofree char *result = game.result;
  if (!read || rules->changed)
    return NULL;
  store_note(&game);
  store_tags(record, tags, result);
  ay_record_go_to(record, game.node);
  return g_steal_pointer(&record);
}

static gboolean is_ordinary_chess(const char *variant) {
  g_autofree char *name = g_ascii_strdown(variant ? variant : "", -1);
  return g_strv_contains((const char *const[]){"", "standard", "normal", "chess", "from position", NULL},
                         name);
}

static AyRecord *read_game(Reader *reader, GError **error) {
  g_autoptr(AyChessTags) tags = ay_chess_tags_new();
  reader->at = ay_chess_tags_read(tags, reader->at);
  skip_spaces(reader);
  if (*reader->at == '[') {
    ay_refuse(error, _("a tag is written like [Event \"Name\"]"));
    return NULL;
  }
  if (!is_ordinary_chess(ay_chess_tags_get(tags, "Variant"))) {
    g_autofree char *excerpt = ay_text_excerpt(ay_chess_tags_get(tags, "Variant"));
    ay_refuse(error, _("the variant “%s” is not ordinary chess"), excerpt);
    return NULL;
  }
  const Reader first_move = *reader;
  Rules rules = {ay_chess_tags_get(tags, AY_CHESS_TAG_PASSES)};
  AyRecord *record = NULL;
  do {
    *reader = first_move;
    rules.changed = FALSE;
    record = read_under(reader, tags, &rules, error);
  } while (rules.changed);
  return record;
}

/* Passes a byte-order mark, and the comments that stand before the first game's tags. */
static Reader start_reading(const char *text) {
  text += g_str_has_prefix(text, "\uFEFF") ? strlen("\uFEFF") : 0;
  Reader reader = {text, text};
  g_autoptr(GString) unused = g_string_new(NULL);
  skip_spaces(&reader);
  Reader ahead = reader;
  while ((*ahead.at == '{' || *ahead.at == ';') && read_comment(&ahead, unused, NULL))
    skip_spaces(&ahead);
  return *ahead.at == '[' ? ahead : reader;
}

gboolean ay_chess_pgn_recognise(const char *text) {
  const Reader reader = start_reading(text);
  g_autofree char *start = g_utf8_make_valid(reader.at, (gssize)strnlen(reader.at, SNIFFED_BYTES));
  return g_regex_match_simple("^(\\[\\s*\\w+\\s*\"|(\\{[^}]*\\}\\s*)?1\\.\\s*[a-hN])", start, 0, 0);
}

static int line_number(const Reader *reader) {
  int line = 1;
  for (const char *at = reader->start; at < reader->at; at++)
    line += *at == '\n';
  return line;
}

gboolean ay_chess_pgn_read(const AyPuzzle *puzzle, const char *text, GPtrArray *records, GError **error) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  Reader reader = start_reading(valid);
  reader.puzzle = puzzle;
  int games = 0;
  do {
    if (++games > MAX_GAMES)
      return ay_refuse(error, _("A file holds at most %d games"), MAX_GAMES);
    AyRecord *record = read_game(&reader, error);
    if (!record) {
      /* Translators: a place in a PGN file. The cause of an error follows. */
      g_prefix_error(error, _("Game %d, line %d: "), games, line_number(&reader));
      return FALSE;
    }
    g_ptr_array_add(records, record);
  } while (*reader.at);
  return TRUE;
}

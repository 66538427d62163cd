/* Splits a PGN file into games, and reads each one's tags. */
#include "core/link.h"
#include "puzzles/chess/rules/fen.h"
#include "puzzles/chess/rules/notation.h"
#include "puzzles/chess/rules/pgn-moves.h"
#include "puzzles/chess/rules/pgn.h"

enum {
  SNIFFED_BYTES = 4096,
  MAX_TAGS = 1000 /* of one game */
};

/* What stands before a game's moves. */
typedef struct {
  const AyPuzzle *puzzle;
  AyChessTags *tags;
  GString *preface; /* comments among the tags */
} Head;

static gboolean is_race(const AyChessTags *tags) {
  const char *variant = ay_chess_tags_get(tags, AY_CHESS_TAG_VARIANT);
  return variant && g_ascii_strcasecmp(variant, AY_CHESS_VARIANT_RACE) == 0;
}

static AyRecord *start_record(const Head *head, const AyPgnRules *rules, GError **error) {
  const char *fen = ay_chess_tags_get(head->tags, "FEN"),
             *passes = ay_chess_tags_get(head->tags, AY_CHESS_TAG_PASSES),
             *bottom = ay_chess_tags_get(head->tags, AY_CHESS_TAG_ORIENTATION);
  /* A chapter that is only text may stand over an empty board, which is no position. */
  if (fen && g_str_has_prefix(fen, "8/8/8/8/8/8/8/8 ") && ay_chess_tags_mark_study(head->tags))
    fen = NULL;
  g_autofree char *fen_setting = g_strconcat("fen=", fen ? fen : AY_CHESS_OPENING_FEN, NULL);
  g_autofree char *passes_setting = g_strconcat("passes=", passes ? passes : "none", NULL);
  const char *const settings[] = {fen_setting,
                                  passes_setting,
                                  is_race(head->tags) ? "goal=queen" : "goal=mate",
                                  rules->play_on ? "play_on=yes" : "play_on=no",
                                  rules->null_moves ? "null_moves=yes" : "null_moves=no",
                                  bottom && g_ascii_strcasecmp(bottom, "black") == 0 ? "flip=yes" : NULL,
                                  NULL};
  g_autoptr(AyPosition) start = ay_position_from_settings(head->puzzle, NULL, settings, error);
  return start ? ay_record_new(start) : NULL;
}

static void store_tags(AyRecord *record, const AyChessTags *tags, const char *result) {
  g_autoptr(GString) kept = g_string_new(NULL);
  for (guint i = 0; i < tags->len; i++) {
    const AyChessTag *tag = &g_array_index(tags, AyChessTag, i);
    if (!ay_chess_tag_is_derived(tag->name) && !(is_race(tags) && ay_chess_tag_is_variant(tag->name)))
      ay_chess_tag_write(kept, tag->name, tag->value);
  }
  if (result && !ay_chess_tags_get(tags, "Result"))
    ay_chess_tag_write(kept, "Result", result);
  const char *own_title = ay_chess_tags_get(tags, AY_CHESS_TAG_TITLE);
  g_autofree char *title = own_title ? g_strdup(own_title) : ay_chess_tags_title(tags);
  ay_text_set(&record->tree->tags, kept->str);
  ay_text_set(&record->tree->title, title);
}

static AyRecord *read_in(AyPgnCursor *cursor, const Head *head, AyChessLanguage language, GError **error) {
  const AyPgnCursor first_move = *cursor;
  for (AyPgnRules rules = {.language = language};; rules.changed = FALSE, *cursor = first_move) {
    g_autoptr(AyRecord) record = start_record(head, &rules, error);
    g_autofree char *result = NULL;
    if (!record || !ay_pgn_read_moves(cursor, record, &rules, head->preface->str, &result, error))
      return NULL;
    store_tags(record, head->tags, result);
    if (!rules.changed)
      return g_steal_pointer(&record);
  }
}

static gboolean is_ordinary_chess(const char *variant) {
  g_autofree char *name = g_ascii_strdown(variant ? variant : "", -1);
  return g_strv_contains((const char *const[]){"", "standard", "normal", "chess", "from position", NULL},
                         name);
}

/* A game without moves ends where its tags begin again. Within one game a tag is seldom repeated, and then
 * neither is it the first, nor does it follow an empty line. */
static gboolean begins_next_game(const AyChessTags *tags, const char *gap, const char *gap_end) {
  const AyChessTag *last = &g_array_index(tags, AyChessTag, tags->len - 1);
  int breaks = 0;
  for (; gap < gap_end; gap++)
    breaks += *gap == '\n';
  for (guint i = 0; i + 1 < tags->len && (i == 0 || breaks > 1); i++)
    if (g_str_equal(g_array_index(tags, AyChessTag, i).name, last->name))
      return TRUE;
  return FALSE;
}

static gboolean read_head(AyPgnCursor *cursor, const Head *head, GError **error) {
  for (const char *gap = cursor->at; head->tags->len <= MAX_TAGS; gap = cursor->at) {
    for (ay_pgn_skip_spaces(cursor); ay_pgn_is_at_comment(cursor); ay_pgn_skip_spaces(cursor))
      if (!ay_pgn_read_comment(cursor, head->preface, error))
        return FALSE;
    if (*cursor->at != '[')
      return TRUE;
    const char *after = ay_chess_tag_read(head->tags, cursor->at);
    if (!after)
      return ay_refuse(error, _("a tag is written like [Event \"Name\"]"));
    if (begins_next_game(head->tags, gap, cursor->at)) {
      g_array_set_size(head->tags, head->tags->len - 1);
      return TRUE;
    }
    cursor->at = after;
  }
  return ay_refuse(error, _("a game has at most %d tags"), MAX_TAGS);
}

static AyRecord *read_moves(AyPgnCursor *cursor, const Head *head, GError **error) {
  if (!is_race(head->tags) && !is_ordinary_chess(ay_chess_tags_get(head->tags, AY_CHESS_TAG_VARIANT))) {
    g_autofree char *excerpt = ay_text_excerpt(ay_chess_tags_get(head->tags, AY_CHESS_TAG_VARIANT));
    ay_refuse(error, _("the variant “%s” is not ordinary chess"), excerpt);
    return NULL;
  }
  AyPgnCursor again = *cursor;
  AyRecord *record = read_in(cursor, head, AY_CHESS_ENGLISH, error);
  if (record || ay_chess_language() == AY_CHESS_ENGLISH)
    return record;
  /* If both readings fail, the one that got further knows the true cause. */
  g_autoptr(GError) cause = NULL;
  record = read_in(&again, head, ay_chess_language(), &cause);
  if (record || again.at > cursor->at) {
    *cursor = again;
    g_clear_error(error);
    if (cause)
      g_propagate_error(error, g_steal_pointer(&cause));
  }
  return record;
}

static const char *line_after(const char *text) {
  text += strcspn(text, "\n");
  return text + (*text == '\n');
}

/* Goes on to the first tag that follows this game's moves. */
static void skip_game(AyPgnCursor *cursor, gboolean in_head) {
  g_autoptr(AyChessTags) unused = ay_chess_tags_new();
  while (in_head && *cursor->at == '[')
    cursor->at = line_after(cursor->at);
  for (ay_pgn_skip_spaces(cursor); *cursor->at && !ay_chess_tag_read(unused, cursor->at);
       ay_pgn_skip_spaces(cursor))
    cursor->at = line_after(cursor->at);
}

/* Passes the comments that stand before the first game's tags, which are about the file. */
static AyPgnCursor start_reading(const char *text) {
  text += g_str_has_prefix(text, "\uFEFF") ? strlen("\uFEFF") : 0;
  AyPgnCursor cursor = {text, text};
  g_autoptr(GString) unused = g_string_new(NULL);
  ay_pgn_skip_spaces(&cursor);
  AyPgnCursor ahead = cursor;
  while (ay_pgn_is_at_comment(&ahead) && ay_pgn_read_comment(&ahead, unused, NULL))
    ay_pgn_skip_spaces(&ahead);
  return *ahead.at == '[' ? ahead : cursor;
}

gboolean ay_chess_pgn_recognise(const char *text) {
  const AyPgnCursor cursor = start_reading(text);
  g_autofree char *start = g_strndup(cursor.at, SNIFFED_BYTES), *clean = ay_text_clean(start);
  /* A tag, or a first move: with its number, or else a pawn's or a knight's in any of the languages. */
  return g_regex_match_simple("^(\\[\\s*\\w+\\s*\"|((\\{[^}]*\\}|;.*\\n)\\s*)*(1\\.\\s*[a-hNSC♘]|"
                              "([a-h]2-?)?[a-h][34]\\b|[NSC♘]([bg]1-?)?[acfh]3\\b|[bg]1-?[acfh]3\\b))",
                              clean, 0, 0);
}

gboolean ay_chess_pgn_read(const AyPuzzle *puzzle, const char *text, AyReading *reading, GError **error) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  AyPgnCursor cursor = start_reading(valid);
  const char *counted = valid;
  int line = 1;
  do {
    g_autoptr(AyChessTags) tags = ay_chess_tags_new();
    g_autoptr(GString) preface = g_string_new(NULL);
    const Head head = {puzzle, tags, preface};
    GError *cause = NULL;
    const gboolean has_head = read_head(&cursor, &head, &cause);
    AyRecord *record = has_head ? read_moves(&cursor, &head, &cause) : NULL;
    reading->is_study |= ay_chess_tags_mark_study(tags);
    for (; !record && counted < cursor.at; counted++)
      line += *counted == '\n';
    /* Translators: a place in a PGN file. The cause of an error follows. */
    g_prefix_error(&cause, _("Game %d, line %d: "), (int)reading->records->len + 1, line);
    if (cursor.moves > AY_MAX_FILE_MOVES) {
      g_propagate_error(error, cause);
      return FALSE;
    }
    if (!ay_reading_add(reading, record, cause, error))
      return FALSE;
    if (!record)
      skip_game(&cursor, !has_head);
  } while (*cursor.at);
  for (guint i = 0; reading->is_study && i < reading->records->len; i++) {
    AyRecord *chapter = reading->records->pdata[i];
    if (chapter)
      ay_record_go_to(chapter, chapter->tree->root);
  }
  return TRUE;
}

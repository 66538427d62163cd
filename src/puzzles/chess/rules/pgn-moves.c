#include "puzzles/chess/rules/pgn-moves.h"

#include "puzzles/chess/rules/notation.h"
#include "puzzles/chess/rules/pgn-lines.h"
#include "puzzles/chess/rules/pgn.h"
#include "puzzles/chess/rules/state.h"

#define SPACES " \t\r\n\f\x1a"
#define BYTE_ORDER_MARK "\uFEFF"

enum {
  MOVED_BYTES = 10000 /* a longer note is not moved aside for a mark, which a file could ask for endlessly */
};

/* The main line is number 0, and variations count on in the order in which they open. */
typedef struct {
  AyNode *node;
  guint number;
} Line;

typedef struct {
  AyRecord *record;
  AyPgnRules *rules;
  Line line;
  guint line_count;
  GArray *resume;         /* for each open variation, the line that goes on afterwards */
  GHashTable *lines;      /* the number of the first line that has each node */
  GHashTable *notes;      /* node to GString, so that many comments on one move cost no more than one */
  gboolean opening;       /* a variation has begun but has no move yet */
  gboolean after_bracket; /* so a comment speaks of the next move */
  GString *marks, *lead;  /* not yet stored */
  gboolean ended;
  char **result;
} Game;

void ay_pgn_skip_spaces(AyPgnCursor *cursor) {
  for (;;) {
    cursor->at += strspn(cursor->at, SPACES);
    /* Files that were joined have a mark at the start of each. */
    if (strncmp(cursor->at, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
      cursor->at += strlen(BYTE_ORDER_MARK);
    else if (*cursor->at == '%' && (cursor->at == cursor->start || cursor->at[-1] == '\n'))
      cursor->at += strcspn(cursor->at, "\n");
    else
      return;
  }
}

/* Words are set apart by one space, by a line break, or by an empty line. */
static void append_words(GString *text, const char *words, gsize length) {
  int breaks = 0;
  gboolean is_apart = TRUE;
  for (const char *at = words; at < words + length; at++) {
    breaks += *at == '\n';
    if (g_ascii_isspace(*at)) {
      is_apart = TRUE;
      continue;
    }
    if (is_apart && text->len > 0)
      g_string_append(text, breaks > 1 ? "\n\n" : breaks ? "\n" : " ");
    g_string_append_c(text, *at);
    breaks = 0;
    is_apart = FALSE;
  }
}

/* The comment without the line breaks that only keep the file's lines short. */
static char *unwrap(const char *file, const char *text, const char *end) {
  char *comment = g_strndup(text, end - text);
  for (char *at = comment; (at = strchr(at, '\n')); at++) {
    const char *line_end = text + (at - comment);
    const char *line = line_end;
    while (line > file && line[-1] != '\n' && line_end - line <= AY_PGN_MOST_WRAP)
      line--;
    if (ay_pgn_is_wrapped(line_end - line, strcspn(line_end + 1, " \r\n")))
      *at = ' ';
  }
  return comment;
}

gboolean ay_pgn_is_at_comment(const AyPgnCursor *cursor) {
  return *cursor->at == '{' || *cursor->at == ';';
}

gboolean ay_pgn_read_comment(AyPgnCursor *cursor, GString *comment, GError **error) {
  const gboolean braced = *cursor->at == '{';
  const char *text = cursor->at + 1, *end = text;
  /* Without the look for an Event tag, a forgotten brace would swallow the next game. */
  while (*end && *end != (braced ? '}' : '\n') && (*end != '\n' || strncmp(end, "\n\n[Event \"", 10) != 0))
    end++;
  if (braced && *end != '}')
    return ay_refuse(error, _("a comment is never closed"));
  g_autofree char *typed = g_strstrip(unwrap(cursor->start, text, end));
  append_words(comment, typed, strlen(typed));
  cursor->at = end + braced;
  return TRUE;
}

static void free_string(gpointer string) {
  g_string_free(string, TRUE);
}

static GString *note_of(Game *game, AyNode *node) {
  GString *note = g_hash_table_lookup(game->notes, node);
  if (!note)
    g_hash_table_insert(game->notes, node, note = g_string_new(NULL));
  return note;
}

static void move_words(GString *from, GString *to) {
  append_words(to, from->str, from->len);
  g_string_truncate(from, 0);
}

/* A move's marks come first in its note, and once, though a variation may repeat the move. */
static void store_marks(Game *game) {
  GString *note = game->marks->len ? note_of(game, game->line.node) : NULL;
  if (note && note->len > MOVED_BYTES)
    move_words(game->marks, note);
  else if (note && strncmp(note->str, game->marks->str, game->marks->len) != 0)
    g_string_prepend(note, g_string_append(game->marks, note->len ? " " : "")->str);
  g_string_truncate(game->marks, 0);
}

/* Commands such as [%clk 0:03:00] are for programs, and are kept apart from the words. */
static void store_comment(AyNode *node, char **field, const char *comment) {
  g_autoptr(GString) words = g_string_new(*field), tags = g_string_new(node->tags);
  for (const char *at = comment; *at;) {
    const char *command = strstr(at, "[%"), *end = command ? strchr(command, ']') : NULL;
    append_words(words, at, end ? (gsize)(command - at) : strlen(at));
    if (end)
      append_words(tags, command, end + 1 - command);
    at = end ? end + 1 : "";
  }
  g_auto(GStrv) parts = g_strsplit(words->str, AY_CHESS_PGN_BRACE, -1);
  g_autofree char *text = g_strjoinv("}", parts);
  ay_text_set(field, text);
  ay_text_set(&node->tags, g_strdelimit(tags->str, "\n", ' '));
}

static void add_mark(Game *game, const char *mark) {
  guint64 glyph = 0;
  if (*mark == '$' &&
      g_ascii_string_to_unsigned(mark + 1, 10, 1, G_N_ELEMENTS(ay_chess_pgn_marks) - 1, &glyph, NULL))
    mark = ay_chess_pgn_marks[glyph];
  append_words(game->opening ? game->lead : game->marks, mark, strlen(mark));
}

/* Nobody need claim a draw, and annotators pass to show a threat. */
static gboolean needs_other_rules(Game *game, const char *move) {
  const AyPosition *position = ay_record_position_at(game->record, game->line.node);
  const AyChessState *state = ay_chess_state(position);
  AyPgnRules *rules = game->rules;
  if (state->ending == AY_CHESS_REPETITION || state->ending == AY_CHESS_TOO_FEW_MEN)
    rules->play_on = rules->changed = TRUE;
  else if (!rules->null_moves && ay_chess_names_pass(move) &&
           state->board.passes != ay_chess_passes_for(state->board.to_move))
    rules->null_moves = rules->changed = TRUE;
  return rules->changed;
}

/* A variation may begin with the very move that it replaces, and then its moves join the tree before those
 * of the line that it interrupts. That line must still come first. Returns whether the move is new. */
static gboolean take_place(Game *game, AyNode *node) {
  gpointer known = NULL;
  const gboolean is_new = !g_hash_table_lookup_extended(game->lines, node, NULL, &known);
  const gboolean takes_over = GPOINTER_TO_UINT(known) > game->line.number;
  if (takes_over && node->first_child && !node->first_child->lead)
    node->first_child->lead = g_steal_pointer(&node->lead);
  if (is_new || takes_over)
    g_hash_table_insert(game->lines, node, GUINT_TO_POINTER(game->line.number));
  if (GPOINTER_TO_UINT(g_hash_table_lookup(game->lines, node->parent->first_child)) > game->line.number)
    ay_record_put(game->record, (AyNodeSlot){node, TRUE});
  return is_new;
}

static gboolean read_move(AyPgnCursor *cursor, Game *game, const char *word, GError **error) {
  g_autofree char *bare = g_strndup(word, strcspn(word, "!?"));
  g_autofree char *move = ay_chess_into_english(bare, game->rules->language);
  if (needs_other_rules(game, move))
    return TRUE;
  if (++cursor->moves > AY_MAX_FILE_MOVES)
    return ay_refuse(error, _("a file holds at most %d moves"), AY_MAX_FILE_MOVES);
  store_marks(game);
  AyNode *node = ay_record_add_move(game->record, game->line.node, move, error);
  if (!node)
    return FALSE;
  /* Words that introduce a variation wait for the move in which it differs. */
  if (take_place(game, node) && game->lead->len) {
    store_comment(node, &node->lead, game->lead->str);
    g_string_truncate(game->lead, 0);
  }
  game->line.node = node;
  game->opening = game->after_bracket = FALSE;
  add_mark(game, word + strlen(bare));
  return TRUE;
}

static gboolean is_mark(const char *word) {
  static const char *const judgements[] = {
      "=", "+-", "-+", "+=", "=+", "+/-", "-/+", "+/=", "=/+", "±", "∓", "⩲", "⩱", "∞", "N", NULL};
  return !word[strspn(word, "!?")] || g_strv_contains(judgements, word) ||
         (word[0] == '$' && word[1] && !word[1 + strspn(word + 1, G_CSET_DIGITS)]);
}

static gboolean read_word(AyPgnCursor *cursor, Game *game, GError **error) {
  const gsize length = *cursor->at == '*' ? 1 : 1 + strcspn(cursor->at + 1, SPACES "{};()[$*,");
  g_autofree char *raw = g_strndup(cursor->at, length);
  g_autofree char *clean = ay_text_clean(raw);
  /* Cleaning makes plain spaces of the no-break ones that web pages put after a move's number. */
  g_auto(GStrv) words = ay_text_words(clean, ",");
  for (gsize i = 0; words[i] && !game->rules->changed; i++) {
    const char *word = ay_chess_skip_number(words[i]);
    if (ay_chess_names_result(word)) {
      game->ended = game->resume->len == 0;
      ay_text_set(game->result, !game->ended                             ? NULL
                                : strchr(word, '/') || strstr(word, "½") ? "1/2-1/2"
                                                                         : word);
    } else if (is_mark(word)) {
      add_mark(game, word);
    } else if (ay_chess_names_en_passant(word)) {
      add_mark(game, word + strcspn(word, "!?"));
    } else if (!read_move(cursor, game, word, error)) {
      return FALSE;
    }
  }
  cursor->at += length;
  return TRUE;
}

/* A comment that no new move follows belongs to the last one. */
static void store_leftovers(Game *game) {
  store_marks(game);
  if (game->lead->len)
    move_words(game->lead, note_of(game, game->line.node));
}

static gboolean read_bracket(AyPgnCursor *cursor, Game *game, GError **error) {
  const gboolean opens = *cursor->at == '(';
  if (opens && (!game->line.node->parent || game->opening))
    return ay_refuse(error, _("a variation must follow a move"));
  if (!opens && game->resume->len == 0)
    return ay_refuse(error, _("a bracket closes no variation"));
  const Line outer = opens ? game->line : g_array_index(game->resume, Line, game->resume->len - 1);
  if (game->opening)
    game->line = outer;
  /* A comment between two variations introduces the second. */
  if (opens && game->after_bracket)
    store_marks(game);
  else
    store_leftovers(game);
  if (opens)
    g_array_append_val(game->resume, outer);
  else
    g_array_set_size(game->resume, game->resume->len - 1);
  game->line = opens ? (Line){outer.node->parent, ++game->line_count} : outer;
  game->opening = opens;
  game->after_bracket = TRUE;
  cursor->at++;
  return TRUE;
}

static gboolean read_all(AyPgnCursor *cursor, Game *game, GError **error) {
  for (ay_pgn_skip_spaces(cursor); *cursor->at && *cursor->at != '['; ay_pgn_skip_spaces(cursor)) {
    const gboolean comment = ay_pgn_is_at_comment(cursor);
    if (game->rules->changed || (game->ended && !comment))
      return TRUE;
    if (!(comment ? ay_pgn_read_comment(
                        cursor, game->after_bracket ? game->lead : note_of(game, game->line.node), error)
          : strchr("()", *cursor->at) ? read_bracket(cursor, game, error)
                                      : read_word(cursor, game, error)))
      return FALSE;
  }
  return game->rules->changed || game->resume->len == 0 || ay_refuse(error, _("a variation is never closed"));
}

static void store_note(gpointer node, gpointer note, gpointer data) {
  store_comment(node, &((AyNode *)node)->note, ((const GString *)note)->str);
}

gboolean ay_pgn_read_moves(AyPgnCursor *cursor, AyRecord *record, AyPgnRules *rules, const char *preface,
                           char **result, GError **error) {
  g_autoptr(GArray) resume = g_array_new(FALSE, FALSE, sizeof(Line));
  g_autoptr(GHashTable) lines = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) notes = g_hash_table_new_full(NULL, NULL, NULL, free_string);
  g_autoptr(GString) marks = g_string_new(NULL), lead = g_string_new(NULL);
  Game game = {record,         rules,          {record->place}, .resume = resume, .lines = lines,
               .notes = notes, .marks = marks, .lead = lead,    .result = result};
  g_string_append(note_of(&game, record->place), preface);
  if (!read_all(cursor, &game, error))
    return FALSE;
  store_leftovers(&game);
  g_hash_table_foreach(notes, store_note, NULL);
  record->tree->end = game.line.node->first_child ? game.line.node : NULL;
  ay_record_go_to(record, game.line.node);
  return TRUE;
}

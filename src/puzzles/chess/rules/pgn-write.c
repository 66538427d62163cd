#include "puzzles/chess/rules/fen.h"
#include "puzzles/chess/rules/game.h"
#include "puzzles/chess/rules/pgn-lines.h"
#include "puzzles/chess/rules/pgn.h"
#include "puzzles/chess/rules/state.h"

#define SPACES " \t\n\r\f"

enum {
  LINE_LENGTH = 76 /* leaves room for closing brackets */
};

typedef struct {
  const AyRecord *record;
  GString *text;
  gsize line_start;

  gboolean interrupted;     /* Black's next move needs its number */
  const AyNode *introduced; /* its lead has been written already */
} Writer;

typedef enum {
  TASK_CONTINUE,  /* write what follows the node */
  TASK_VARIATION, /* write the node's line in brackets, and then those of its later siblings */
  TASK_SEQUEL,    /* write what goes on past the main line's end, as a variation that repeats the last move */
  TASK_CLOSE
} TaskKind;

typedef struct {
  TaskKind kind;
  AyNode *node;
} Task;

static void break_line(Writer *writer) {
  g_string_append_c(writer->text, '\n');
  writer->line_start = writer->text->len;
}

static void write_word(Writer *writer, const char *word) {
  const gsize used = writer->text->len - writer->line_start;
  /* Other programs skip a line that starts with a percent sign, and take a bracket there for a tag. */
  if (used > 0 && used + 1 + strlen(word) > LINE_LENGTH && !strchr("%[", *word))
    break_line(writer);
  else if (used > 0)
    g_string_append_c(writer->text, ' ');
  g_string_append(writer->text, word);
}

/* Writes the word as a numeric glyph if it is one, or a mark such as "!?". */
static gboolean write_glyph(Writer *writer, const char *word) {
  guint64 glyph = 0;
  if (*word == '$')
    g_ascii_string_to_unsigned(word + 1, 10, G_N_ELEMENTS(ay_chess_pgn_marks), G_MAXUINT8, &glyph, NULL);
  for (gsize i = 1; i < G_N_ELEMENTS(ay_chess_pgn_marks); i++)
    if (g_str_equal(word, ay_chess_pgn_marks[i]))
      glyph = i;
  if (glyph) {
    g_autofree char *text = g_strdup_printf("$%d", (int)glyph);
    write_word(writer, text);
  }
  return glyph > 0;
}

/* A break that would pass for the end of a wrapped line becomes an empty line. */
static void write_typed_break(Writer *writer, const char *next_word, gboolean is_paragraph) {
  /* Other programs skip a line that starts with a percent sign, and take a bracket there for a tag. */
  const char *indent = strchr("%[", *next_word) ? " " : "";
  if (is_paragraph || ay_pgn_is_wrapped(writer->text->len - writer->line_start, strlen(next_word)))
    break_line(writer);
  break_line(writer);
  g_string_append(g_string_append(writer->text, indent), next_word);
}

static void write_comment(Writer *writer, const char *prefix, const char *tags, const char *text) {
  g_autoptr(GString) whole = g_string_new(NULL);
  g_string_printf(whole, "%s %s", tags ? tags : "", text);
  g_string_replace(whole, "}", AY_CHESS_PGN_BRACE, 0);
  int breaks = 0;
  for (const char *at = g_strstrip(whole->str); *at; prefix = "") {
    const gsize length = strcspn(at, SPACES);
    g_autofree char *word = g_strdup_printf("%s%.*s%s", prefix, (int)length, at, at[length] ? "" : "}");
    if (breaks > 0)
      write_typed_break(writer, word, breaks > 1);
    else
      write_word(writer, word);
    writer->interrupted = TRUE;
    breaks = 0;
    for (at += length; *at && strchr(SPACES, *at); at++)
      breaks += *at == '\n';
  }
}

static void write_note(Writer *writer, const AyNode *node) {
  const char *rest = node->note ? node->note : "";
  for (rest += strspn(rest, SPACES); node->parent && *rest; rest += strspn(rest, SPACES)) {
    g_autofree char *word = g_strndup(rest, strcspn(rest, SPACES));
    if (!write_glyph(writer, word))
      break;
    rest += strlen(word);
  }
  write_comment(writer, "{", node->tags, rest);
}

/* `led` is the move whose lead is due. */
static void write_bare_move(Writer *writer, const char *prefix, AyNode *node, const AyNode *led) {
  const AyChessBoard *board = ay_chess_board(ay_record_position_at(writer->record, node->parent));
  const gboolean white = board->to_move == AY_CHESS_WHITE;
  if (led != writer->introduced && led->lead && led->lead[strspn(led->lead, " \t\r\n")]) {
    write_comment(writer, *prefix ? "({" : "{", NULL, led->lead);
    prefix = "";
  }
  g_autofree char *numbered =
      g_strdup_printf("%s%d%s %s", prefix, board->move_number, white ? "." : "...", node->move);
  write_word(writer, white || writer->interrupted ? numbered : node->move);
  writer->interrupted = FALSE;
  writer->introduced = led;
}

static void write_move(Writer *writer, const char *prefix, AyNode *node) {
  write_bare_move(writer, prefix, node, node);
  write_note(writer, node);
}

static void plan(GArray *tasks, TaskKind kind, AyNode *node) {
  if (node)
    g_array_append_vals(tasks, &(Task){kind, node}, 1);
}

/* Variations may nest deeper than the C stack allows, so what is left to do is kept in a list. */
static void write_tree(Writer *writer) {
  g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));
  write_note(writer, writer->record->tree->root);
  plan(tasks, TASK_CONTINUE, writer->record->tree->root);
  while (tasks->len > 0) {
    const Task task = g_array_index(tasks, Task, tasks->len - 1);
    g_array_set_size(tasks, tasks->len - 1);
    if (task.kind == TASK_CONTINUE && task.node->first_child) {
      write_move(writer, "", task.node->first_child);
      plan(tasks, task.node->first_child == writer->record->tree->end ? TASK_SEQUEL : TASK_CONTINUE,
           task.node->first_child);
      plan(tasks, TASK_VARIATION, task.node->first_child->next_sibling);
    } else if (task.kind == TASK_VARIATION) {
      writer->interrupted = TRUE;
      write_move(writer, "(", task.node);
      plan(tasks, TASK_VARIATION, task.node->next_sibling);
      plan(tasks, TASK_CLOSE, task.node);
      plan(tasks, TASK_CONTINUE, task.node);
    } else if (task.kind == TASK_SEQUEL && task.node->first_child) {
      writer->interrupted = TRUE;
      write_bare_move(writer, "(", task.node, task.node->first_child);
      plan(tasks, TASK_CLOSE, task.node);
      plan(tasks, TASK_CONTINUE, task.node);
    } else if (task.kind == TASK_CLOSE) {
      writer->interrupted = TRUE;
      g_string_append_c(writer->text, ')');
    }
  }
}

/* How the main line ends on the board, or else what the tags say, as a player may have resigned. */
static const char *find_result(const AyRecord *record, const AyChessTags *tags) {
  const AyChessState *state = ay_chess_state(ay_record_position_at(record, ay_record_main_end(record)));
  const char *stated = ay_chess_tags_get(tags, "Result");
  if (state->ending == AY_CHESS_CHECKMATE)
    return state->board.to_move == AY_CHESS_WHITE ? "0-1" : "1-0";
  if (state->ending == AY_CHESS_QUEEN_STANDS)
    return state->board.to_move == AY_CHESS_WHITE ? "1-0" : "0-1";
  if (stated && g_strv_contains((const char *const[]){"1-0", "0-1", "1/2-1/2", NULL}, stated))
    return stated;
  return state->ending == AY_CHESS_GOES_ON ? "*" : "1/2-1/2";
}

static void write_tags(GString *text, const AyRecord *record, const AyChessTags *tags, const char *result) {
  static const char *const roster[] = {"Event", "Site", "Date", "Round", "White", "Black", "Result", NULL};
  for (const char *const *name = roster; *name; name++) {
    const char *value = g_str_equal(*name, "Result") ? result : ay_chess_tags_get(tags, *name);
    ay_chess_tag_write(text, *name, value ? value : g_str_equal(*name, "Date") ? "????.??.??" : "?");
  }
  const char *fen = ay_params_text(record->params, "fen"), *passes = ay_params_text(record->params, "passes");
  if (!g_str_equal(fen, AY_CHESS_OPENING_FEN)) {
    ay_chess_tag_write(text, "SetUp", "1");
    ay_chess_tag_write(text, "FEN", fen);
  }
  if (!g_str_equal(passes, "none"))
    ay_chess_tag_write(text, AY_CHESS_TAG_PASSES, passes);
  const gboolean is_race = ay_chess_is_race(record->params);
  if (is_race)
    ay_chess_tag_write(text, AY_CHESS_TAG_VARIANT, AY_CHESS_VARIANT_RACE);
  g_autofree char *usual_title = ay_chess_tags_title(tags);
  if (record->tree->title && g_strcmp0(record->tree->title, usual_title) != 0)
    ay_chess_tag_write(text, AY_CHESS_TAG_TITLE, record->tree->title);
  for (guint i = 0; i < tags->len; i++) {
    const AyChessTag *tag = &g_array_index(tags, AyChessTag, i);
    const char *bottom = ay_params_flag(record->params, "flip") ? "black" : "white";
    if (!g_strv_contains(roster, tag->name) && !ay_chess_tag_is_derived(tag->name) &&
        !(is_race && ay_chess_tag_is_variant(tag->name)))
      ay_chess_tag_write(text, tag->name,
                         g_str_equal(tag->name, AY_CHESS_TAG_ORIENTATION) ? bottom : tag->value);
  }
}

char *ay_chess_pgn_write(const AyRecord *record) {
  g_autoptr(AyChessTags) tags = ay_chess_tags_new();
  ay_chess_tags_read(tags, record->tree->tags ? record->tree->tags : "");
  const char *result = find_result(record, tags);
  Writer writer = {record, g_string_new(NULL), .interrupted = TRUE};
  write_tags(writer.text, record, tags, result);
  break_line(&writer);
  write_tree(&writer);
  write_word(&writer, result);
  return g_string_free(g_string_append(writer.text, "\n\n"), FALSE);
}

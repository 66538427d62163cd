#include "puzzles/chess/rules/pgn.h"

#define BLANKS " \t"

const char *const ay_chess_pgn_marks[] = {NULL, "!", "?", "!!", "??", "!?", "?!"};

static void clear_tag(gpointer data) {
  AyChessTag *tag = data;
  g_free(tag->name);
  g_free(tag->value);
}

AyChessTags *ay_chess_tags_new(void) {
  AyChessTags *self = g_array_new(FALSE, FALSE, sizeof(AyChessTag));
  g_array_set_clear_func(self, clear_tag);
  return self;
}

/* Many programs forget to escape quotes, so a value ends only at a quote that a bracket follows. */
const char *ay_chess_tag_read(AyChessTags *self, const char *text) {
  if (*text != '[')
    return NULL;
  const char *name = text + 1 + strspn(text + 1, BLANKS);
  const gsize length = strspn(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_");
  const char *at = name + length + strspn(name + length, BLANKS);
  if (length == 0 || *at != '"')
    return NULL;
  g_autoptr(GString) value = g_string_new(NULL);
  for (at++; *at && *at != '\n'; at++) {
    const char *end = *at == '"' ? at + 1 + strspn(at + 1, BLANKS) : at;
    if (*at == '"' && *end == ']') {
      g_array_append_vals(self, &(AyChessTag){g_strndup(name, length), g_strdup(value->str)}, 1);
      return end + 1;
    }
    at += *at == '\\' && (at[1] == '"' || at[1] == '\\');
    g_string_append_c(value, *at);
  }
  return NULL;
}

const char *ay_chess_tags_read(AyChessTags *self, const char *text) {
  for (;;) {
    const char *next = ay_chess_tag_read(self, text + strspn(text, BLANKS "\r\n"));
    if (!next)
      return text;
    text = next;
  }
}

const char *ay_chess_tags_get(const AyChessTags *self, const char *name) {
  for (guint i = 0; i < self->len; i++)
    if (g_ascii_strcasecmp(g_array_index(self, AyChessTag, i).name, name) == 0)
      return g_array_index(self, AyChessTag, i).value;
  return NULL;
}

char *ay_chess_tags_title(const AyChessTags *self) {
  static const struct {
    const char *name, *joint, *end;
  } parts[] = {{"White", "", ""}, {"Black", " – ", ""}, {"Event", ", ", ""}, {"Date", " ", "."}};
  const char *chapter = ay_chess_tags_get(self, "ChapterName");
  if (chapter && *chapter)
    return g_strdup(chapter);
  GString *title = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
    const char *value = ay_chess_tags_get(self, parts[i].name);
    if (value && *value && *value != '?')
      g_string_append_printf(title, "%s%.*s", title->len ? parts[i].joint : "",
                             (int)strcspn(value, parts[i].end), value);
  }
  const gboolean empty = title->len == 0;
  return g_string_free(title, empty);
}

gboolean ay_chess_tags_mark_study(const AyChessTags *self) {
  const char *site = ay_chess_tags_get(self, "Site");
  return ay_chess_tags_get(self, "ChapterName") || ay_chess_tags_get(self, "StudyName") ||
         ay_chess_tags_get(self, AY_CHESS_TAG_ORIENTATION) || (site && strstr(site, "/study/"));
}

void ay_chess_tag_write(GString *text, const char *name, const char *value) {
  g_string_append_printf(text, "[%s \"", name);
  for (; *value; value++) {
    if (*value == '"' || *value == '\\')
      g_string_append_c(text, '\\');
    g_string_append_c(text, g_ascii_iscntrl(*value) ? ' ' : *value);
  }
  g_string_append(text, "\"]\n");
}

gboolean ay_chess_tag_is_derived(const char *name) {
  static const char *const names[] = {"FEN", "SetUp", AY_CHESS_TAG_PASSES, AY_CHESS_TAG_TITLE};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    if (g_ascii_strcasecmp(names[i], name) == 0)
      return TRUE;
  return FALSE;
}

gboolean ay_chess_tag_is_variant(const char *name) {
  return g_ascii_strcasecmp(name, AY_CHESS_TAG_VARIANT) == 0;
}

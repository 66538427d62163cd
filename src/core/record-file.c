#include "core/record-file.h"

#include "core/link.h"

#define HEAD AY_DOCUMENT_HEAD
#define PARAMETERS "Parameters"
#define MOVES "Moves"

/* The texts of a move. Each has a group, with the moves' numbers as keys. */
static const struct {
  const char *group;
  glong offset;
} texts[] = {{"Notes", G_STRUCT_OFFSET(AyNode, note)},
             {"Marks", G_STRUCT_OFFSET(AyNode, marks)},
             {"Leads", G_STRUCT_OFFSET(AyNode, lead)},
             {"Tags", G_STRUCT_OFFSET(AyNode, tags)}};

gboolean ay_record_recognise(const char *text) {
  return strstr(text, "[" HEAD "]") != NULL;
}

static gboolean refuse_damaged(GError **error, const char *where) {
  g_autofree char *excerpt = ay_text_excerpt(where);
  return ay_refuse(error, _("The document is damaged at “%s”"), excerpt);
}

GKeyFile *ay_record_load_keys(const char *text, GError **error) {
  g_autoptr(GKeyFile) keys = ay_keys_load(text, HEAD, error);
  if (keys && g_key_file_get_integer(keys, HEAD, "Version", NULL) < 1) {
    refuse_damaged(error, "Version");
    return NULL;
  }
  return g_steal_pointer(&keys);
}

static AyPosition *read_start(GKeyFile *keys, AyPuzzleLookup lookup, GError **error) {
  g_autofree char *id = ay_keys_get_text(keys, HEAD, "Puzzle");
  const AyPuzzle *puzzle = lookup(id ? g_strstrip(id) : "", error);
  g_auto(GStrv) names = g_key_file_get_keys(keys, PARAMETERS, NULL, NULL);
  g_autoptr(GPtrArray) settings = g_ptr_array_new_with_free_func(g_free);
  for (gsize i = 0; names && names[i]; i++) {
    g_autofree char *value = ay_keys_get_text(keys, PARAMETERS, names[i]);
    g_ptr_array_add(settings, g_strconcat(names[i], "=", value, NULL));
  }
  g_ptr_array_add(settings, NULL);
  return puzzle ? ay_position_from_settings(puzzle, NULL, (const char *const *)settings->pdata, error) : NULL;
}

static AyNode *find_numbered(const GPtrArray *nodes, const char *number) {
  g_autofree char *clean = ay_text_clean(number);
  guint64 index = 0;
  return g_ascii_string_to_unsigned(clean, 10, 0, nodes->len - 1, &index, NULL) ? nodes->pdata[index] : NULL;
}

/* Reads "2: CD EF", the moves that follow move number 2, and numbers them on from the last. */
static gboolean read_line(AyRecord *self, const char *line, GPtrArray *nodes, GError **error) {
  g_autofree char *clean = ay_text_clean(line);
  g_auto(GStrv) parts = g_strsplit(clean, ":", 2);
  AyNode *node = parts[0] && parts[1] ? find_numbered(nodes, parts[0]) : NULL;
  if (!node)
    return refuse_damaged(error, line);
  g_auto(GStrv) moves = ay_text_words(parts[1], "");
  if (nodes->len - 1 + g_strv_length(moves) > AY_MAX_MOVES)
    return ay_refuse(error, _("A document holds at most %d moves"), AY_MAX_MOVES);
  for (gsize i = 0; node && moves[i]; i++) {
    node = ay_record_add_move(self, node, moves[i], error);
    g_ptr_array_add(nodes, node);
  }
  return node != NULL;
}

static gboolean read_texts(GKeyFile *keys, const GPtrArray *nodes, GError **error) {
  for (gsize kind = 0; kind < G_N_ELEMENTS(texts); kind++) {
    g_auto(GStrv) numbers = g_key_file_get_keys(keys, texts[kind].group, NULL, NULL);
    for (gsize i = 0; numbers && numbers[i]; i++) {
      AyNode *node = find_numbered(nodes, numbers[i]);
      g_autofree char *text = ay_keys_get_text(keys, texts[kind].group, numbers[i]);
      if (!node)
        return refuse_damaged(error, numbers[i]);
      ay_text_set(G_STRUCT_MEMBER_P(node, texts[kind].offset), text);
      if (!ay_record_check_marks(node->marks, error))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean read_tree(AyRecord *self, GKeyFile *keys, GError **error) {
  g_autoptr(GPtrArray) nodes = g_ptr_array_new();
  g_ptr_array_add(nodes, self->place);
  gsize count = 0;
  g_auto(GStrv) lines = g_key_file_get_keys(keys, MOVES, &count, NULL);
  if (count > AY_MAX_MOVES)
    return ay_refuse(error, _("A document holds at most %d moves"), AY_MAX_MOVES);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  for (gsize i = 0; i < count; i++) {
    g_autofree char *line = ay_keys_get_text(keys, MOVES, lines[i]);
    if (!g_hash_table_add(seen, lines[i]))
      return ay_refuse(error, _("The key “%s” is given twice"), lines[i]);
    if (!read_line(self, line, nodes, error))
      return FALSE;
  }
  if (!read_texts(keys, nodes, error))
    return FALSE;
  g_autofree char *end = ay_keys_get_text(keys, HEAD, "End");
  if (end && (!(self->tree->end = find_numbered(nodes, end)) || !self->tree->end->parent ||
              ay_record_main_end(self) != self->tree->end))
    return refuse_damaged(error, "End");
  g_autofree char *number = ay_keys_get_text(keys, HEAD, "Place");
  AyNode *place = number ? find_numbered(nodes, number) : self->place;
  if (!place)
    return refuse_damaged(error, "Place");
  ay_record_go_to(self, place);
  return TRUE;
}

AyRecord *ay_record_from_keys(GKeyFile *keys, AyPuzzleLookup lookup, GError **error) {
  g_autoptr(AyPosition) start = read_start(keys, lookup, error);
  if (!start)
    return NULL;
  g_autoptr(AyRecord) self = ay_record_new(start);
  g_autofree char *title = ay_keys_get_text(keys, HEAD, "Title");
  g_autofree char *tags = ay_keys_get_text(keys, HEAD, "Tags");
  ay_text_set(&self->tree->title, title);
  ay_text_set(&self->tree->tags, tags);
  return read_tree(self, keys, error) ? g_steal_pointer(&self) : NULL;
}

AyRecord *ay_record_parse(const char *text, AyPuzzleLookup lookup, GError **error) {
  g_autoptr(GKeyFile) keys = ay_record_load_keys(text, error);
  return keys ? ay_record_from_keys(keys, lookup, error) : NULL;
}

typedef struct {
  const AyNode *first;
  guint after;
} Branch;

static void write_node(const AyRecord *self, const AyNode *node, guint number, GKeyFile *keys) {
  if (node == self->tree->end)
    g_key_file_set_integer(keys, HEAD, "End", (int)number);
  if (node == self->place)
    g_key_file_set_integer(keys, HEAD, "Place", (int)number);
  for (gsize kind = 0; kind < G_N_ELEMENTS(texts); kind++) {
    const char *text = G_STRUCT_MEMBER(const char *, node, texts[kind].offset);
    g_autofree char *key = text ? g_strdup_printf("%u", number) : NULL;
    if (text)
      g_key_file_set_string(keys, texts[kind].group, key, text);
  }
}

static void write_tree(const AyRecord *self, GKeyFile *keys) {
  g_autoptr(GArray) branches = g_array_new(FALSE, FALSE, sizeof(Branch));
  guint count = 0;
  write_node(self, self->tree->root, 0, keys);
  if (self->tree->root->first_child)
    g_array_append_vals(branches, &(Branch){self->tree->root->first_child, 0}, 1);
  for (guint i = 0; i < branches->len; i++) {
    Branch at = g_array_index(branches, Branch, i);
    g_autofree char *key = g_strdup_printf("Line%u", i + 1);
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%u:", at.after);
    for (; at.first; at = (Branch){at.first->first_child, count}) {
      const Branch sibling = {at.first->next_sibling, at.after};
      if (sibling.first)
        g_array_append_val(branches, sibling);
      g_string_append(g_string_append_c(line, ' '), at.first->move);
      write_node(self, at.first, ++count, keys);
    }
    g_key_file_set_string(keys, MOVES, key, line->str);
  }
}

GKeyFile *ay_record_to_keys(const AyRecord *self) {
  GKeyFile *keys = g_key_file_new();
  g_key_file_set_integer(keys, HEAD, "Version", AY_FORMAT_VERSION);
  g_key_file_set_string(keys, HEAD, "Puzzle", self->puzzle->id);
  if (self->tree->title)
    g_key_file_set_string(keys, HEAD, "Title", self->tree->title);
  if (self->tree->tags)
    g_key_file_set_string(keys, HEAD, "Tags", self->tree->tags);
  for (const AyParamSpec *spec = self->puzzle->params; spec->key; spec++)
    g_key_file_set_string(keys, PARAMETERS, spec->key, ay_params_text(self->params, spec->key));
  write_tree(self, keys);
  return keys;
}

char *ay_record_format(const AyRecord *self) {
  g_autoptr(GKeyFile) keys = ay_record_to_keys(self);
  return g_key_file_to_data(keys, NULL, NULL);
}

GBytes *ay_record_write(const AyRecord *self, const AyFormat *format, GError **error) {
  return ay_text_to_file(format ? format->write(self) : ay_record_format(self), error);
}

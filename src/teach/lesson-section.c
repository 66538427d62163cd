#include "teach/lesson-section.h"

static char first_letter(const char *line) {
  while (g_ascii_isspace(*line))
    line++;
  return *line;
}

static char *join_lines(char *const *lines, guint from, guint end) {
  GString *text = g_string_new(NULL);
  for (guint i = from; i < end; i++)
    g_string_append_c(g_string_append(text, lines[i]), '\n');
  return g_string_free(text, FALSE);
}

/* Without the empty one that follows the last line end. */
static GPtrArray *split_lines(const char *text) {
  GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
  while (*text) {
    const gsize length = strcspn(text, "\n");
    g_ptr_array_add(lines, g_strndup(text, length));
    text += length + (text[length] == '\n');
  }
  return lines;
}

GPtrArray *ay_sections_split(const char *text) {
  GPtrArray *sections = g_ptr_array_new_with_free_func((GDestroyNotify)ay_section_unref);
  g_autoptr(GPtrArray) array = split_lines(text);
  char *const *lines = (char *const *)array->pdata;
  AySection *open = NULL;
  guint body_start = 0;
  for (guint i = 0; i < array->len; i++) {
    if (first_letter(lines[i]) != '[')
      continue;
    guint start = open ? i : 0;
    while (start > body_start && first_letter(lines[start - 1]) == '#')
      start--;
    if (open)
      open->body = join_lines(lines, body_start, start);
    open = g_atomic_rc_box_new0(AySection);
    open->above = join_lines(lines, start, i);
    g_ptr_array_add(sections, open);
    body_start = i + 1;
  }
  if (open)
    open->body = join_lines(lines, body_start, array->len);
  return sections;
}

AySection *ay_section_ref(AySection *self) {
  return self ? g_atomic_rc_box_acquire(self) : NULL;
}

static void clear_section(gpointer data) {
  AySection *self = data;
  g_free(self->above);
  g_free(self->body);
  g_clear_pointer(&self->fields, g_array_unref);
}

void ay_section_unref(AySection *self) {
  if (self)
    g_atomic_rc_box_release_full(self, clear_section);
}

const char *ay_section_get(const AySection *self, const char *key) {
  for (guint i = 0; self && i < self->fields->len; i++) {
    const AyLessonField *field = &g_array_index(self->fields, AyLessonField, i);
    if (g_str_equal(field->key, key))
      return field->value;
  }
  return NULL;
}

gboolean ay_key_is_spelt(const char *typed, gsize length, const char *key) {
  for (const char *at = typed; at < typed + length; at++)
    if (!g_ascii_isspace(*at) && (!*key || g_ascii_tolower(*at) != g_ascii_tolower(*key++)))
      return FALSE;
  return !*key;
}

static gboolean sets_key(gconstpointer line, gconstpointer key) {
  const char *sign = strchr(line, '=');
  return sign && ay_key_is_spelt(line, sign - (const char *)line, key);
}

static char *format_line(const AyLessonField *field) {
  g_autoptr(GKeyFile) keys = g_key_file_new();
  /* So that \t and \r in a file are always the start of something typed, such as \times. */
  g_autofree char *value = g_strdelimit(g_strdup(field->value), "\t\r", ' ');
  g_key_file_set_string(keys, "any", field->key, value);
  g_autofree char *escaped = g_key_file_get_value(keys, "any", field->key, NULL);
  return g_strconcat(field->key, "=", escaped, NULL);
}

/* Of a key that is given twice one line is left, so that there is no doubt which counts. */
static void replace_line(GPtrArray *lines, const AyLessonField *field) {
  gboolean is_written = !field->value;
  for (guint i = lines->len; i-- > 0;) {
    if (!sets_key(lines->pdata[i], field->key))
      continue;
    g_ptr_array_remove_index(lines, i);
    if (!is_written)
      g_ptr_array_insert(lines, (int)i, format_line(field));
    is_written = TRUE;
  }
}

static void add_line(GPtrArray *lines, const AyLessonField *field) {
  guint end = lines->len;
  while (end > 0 && first_letter(lines->pdata[end - 1]) == '\0')
    end--;
  g_ptr_array_insert(lines, (int)end, format_line(field));
}

static gboolean has_changed(const AySection *self, const AyLessonField *field, guint index, AyAsk ask) {
  if (!self)
    return TRUE;
  /* A line that the old kind ignored must not make the step a third kind. */
  if (field->decides_kind && ask != self->ask)
    return TRUE;
  return g_strcmp0(field->value, g_array_index(self->fields, AyLessonField, index).value) != 0;
}

void ay_section_write(const AySection *self, const char *heading, const GArray *fields, AyAsk ask,
                      GString *text) {
  g_autoptr(GPtrArray) lines = split_lines(self ? self->body : "");
  for (guint i = 0; i < fields->len; i++) {
    const AyLessonField *field = &g_array_index(fields, AyLessonField, i);
    const gboolean changed = has_changed(self, field, i, ask);
    const gboolean was_implied = self && g_array_index(self->fields, AyLessonField, i).is_implied;
    if (g_ptr_array_find_with_equal_func(lines, field->key, sets_key, NULL)) {
      if (changed)
        replace_line(lines, field);
    } else if (field->value && !field->is_implied && (changed || was_implied)) {
      add_line(lines, field);
    }
  }
  g_autofree char *body = join_lines((char *const *)lines->pdata, 0, lines->len);
  g_string_append_printf(text, "%s[%s]\n%s", self ? self->above : "", heading, body);
}

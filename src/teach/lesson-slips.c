#include "teach/lesson-slips.h"

#include "core/keys.h"

enum {
  MOST_SLIPS = 5 /* of one section */
};

const char *ay_lesson_find_key(const GArray *fields, const char *typed) {
  for (guint i = 0; i < fields->len; i++)
    if (ay_key_is_spelt(typed, strlen(typed), g_array_index(fields, AyLessonField, i).key))
      return g_array_index(fields, AyLessonField, i).key;
  return NULL;
}

static gboolean forgive_group(GKeyFile *keys, const char *group, const GArray *fields) {
  g_auto(GStrv) typed = g_key_file_get_keys(keys, group, NULL, NULL);
  gboolean has_forgiven = FALSE;
  for (char **each = typed; *each; each++) {
    const char *key = ay_lesson_find_key(fields, *each);
    if (!key || g_key_file_has_key(keys, group, key, NULL))
      continue;
    g_autofree char *value = g_key_file_get_value(keys, group, *each, NULL);
    g_key_file_set_value(keys, group, key, value);
    has_forgiven = TRUE;
  }
  return has_forgiven;
}

gboolean ay_lesson_forgive_spelling(GKeyFile *keys) {
  g_autoptr(GArray) of_head = ay_lesson_head_fields(&(AyLesson){0});
  g_autoptr(GArray) of_step = ay_lesson_step_fields(&(AyLessonStep){0});
  g_auto(GStrv) groups = g_key_file_get_groups(keys, NULL);
  gboolean has_forgiven = FALSE;
  for (char **group = groups; *group; group++)
    has_forgiven |= forgive_group(keys, *group, group == groups ? of_head : of_step);
  return has_forgiven;
}

/* The app writes no tab and no return, and escapes only a space at the start. So these begin words like
 * \times. */
char *ay_lesson_get_text(GKeyFile *keys, const char *group, const char *key) {
  g_autofree char *raw = g_key_file_get_value(keys, group, key, NULL);
  for (const char *at = raw; at && (at = strchr(at, '\\')) && at[1]; at += 2)
    if (strchr(at == raw ? "tr" : "trs", at[1]) && g_ascii_isalpha(at[2]))
      return g_steal_pointer(&raw);
  return ay_keys_get_text(keys, group, key);
}

/* The first \neq or the like that is read as a line break, or NULL. */
static char *find_broken_symbol(const char *line) {
  static const char *const symbols[] = {"\\neq",   "\\ne ",  "\\neg ",  "\\nabla",
                                        "\\notin", "\\not ", "\\nmid ", "\\nu "};
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_key_file_set_value(keys, "any", "any", line);
  g_autofree char *read = ay_lesson_get_text(keys, "any", "any");
  for (const char *at = strchr(read, '\n'); at; at = strchr(at + 1, '\n'))
    for (gsize i = 0; i < G_N_ELEMENTS(symbols); i++)
      if (g_str_has_prefix(at + 1, symbols[i] + strlen("\\n")))
        return g_strchomp(g_strdup(symbols[i]));
  return NULL;
}

static char *find_slip(const AySection *section, const char *line, GHashTable *seen) {
  g_autofree char *typed = g_strstrip(g_strndup(line, strcspn(line, "=")));
  const char *key = ay_lesson_find_key(section->fields, typed);
  g_autofree char *excerpt = ay_text_excerpt(line);
  /* Translations and credits are for people and other programs. */
  if (!key && (g_str_has_suffix(typed, "]") || g_str_equal(typed, "Author")))
    return NULL;
  if (!key)
    return g_strdup_printf(_("the line “%s” has no key that is known, and does nothing"), excerpt);
  if (!g_hash_table_add(seen, (gpointer)key))
    return g_strdup_printf(_("%s is given twice, and only one counts"), key);
  if (!g_str_equal(typed, key) && !section->is_forgiven)
    return g_strdup_printf(_("the line “%1$s” does nothing, since the lesson would not open with it as %2$s"),
                           excerpt, key);
  g_autofree char *symbol = find_broken_symbol(strchr(line, '=') + 1);
  return symbol ? g_strdup_printf(_("%s begins a new line, unless its backslash is doubled"), symbol) : NULL;
}

void ay_section_list_slips(const AySection *section, GPtrArray *slips) {
  g_auto(GStrv) lines = g_strsplit(section ? section->body : "", "\n", -1);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  const guint most = slips->len + MOST_SLIPS;
  for (char **line = lines; *line && slips->len < most; line++) {
    char *slip = *g_strstrip(*line) != '#' && strchr(*line, '=') ? find_slip(section, *line, seen) : NULL;
    if (slip)
      g_ptr_array_add(slips, slip);
  }
}

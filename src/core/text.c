#include "core/text.h"

#include "config.h"
#include "core/error.h"
#include "core/threads.h"

#include <locale.h>

enum {
  EXCERPT_CHARACTERS = 32,
  MINUS_SIGN = 0x2212,
  FIRST_DASH = 0x2010, /* the hyphen, which the non-breaking one and three dashes follow */
  LAST_DASH = 0x2014
};

char *ay_text_clean(const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *clean = g_string_sized_new(strlen(valid));
  for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
    const gunichar letter = g_utf8_get_char(at);
    if (letter < 128)
      g_string_append_c(clean, *at);
    else if (letter == MINUS_SIGN || (letter >= FIRST_DASH && letter <= LAST_DASH))
      g_string_append_c(clean, '-');
    else if (g_unichar_isspace(letter))
      g_string_append_c(clean, ' ');
    else if (g_unichar_type(letter) != G_UNICODE_FORMAT)
      g_string_append_unichar(clean, letter);
  }
  return g_strstrip(g_string_free(clean, FALSE));
}

char *ay_text_one_line(const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *line = g_string_new(NULL);
  for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
    const gunichar letter = g_utf8_get_char(at);
    if (!g_unichar_isspace(letter) && !g_unichar_iscntrl(letter))
      g_string_append_unichar(line, letter);
    else if (line->len > 0 && line->str[line->len - 1] != ' ')
      g_string_append_c(line, ' ');
  }
  return g_strchomp(g_string_free(line, FALSE));
}

static char *shorten(const char *text, int most) {
  g_autofree char *valid = g_utf8_make_valid(text, strnlen(text, 8 * most));
  GString *line = g_string_new(NULL);
  const char *at = valid;
  for (int count = 0; *at && count < most; at = g_utf8_next_char(at), count++) {
    const gunichar letter = g_utf8_get_char(at);
    g_string_append_unichar(line, g_unichar_iscntrl(letter) ? ' ' : letter);
  }
  if (*at)
    g_string_append(line, "…");
  return g_string_free(line, FALSE);
}

char *ay_text_excerpt(const char *text) {
  return shorten(text, EXCERPT_CHARACTERS);
}

char *ay_text_title(const char *text) {
  return shorten(text, AY_MAX_TITLE);
}

char *ay_text_fold_name(const char *name) {
  g_autofree char *clean = ay_text_clean(name), *folded = g_utf8_casefold(clean, -1);
  return g_utf8_normalize(folded, -1, G_NORMALIZE_NFKD);
}

gboolean ay_text_set(char **field, const char *text) {
  g_autofree char *old = *field;
  *field = text && *text ? g_strdup(text) : NULL;
  return g_strcmp0(old, *field) != 0;
}

GStrv ay_text_words(const char *text, const char *separators) {
  g_autofree char *all = g_strconcat(" \t\r\n", separators, NULL);
  GPtrArray *words = g_ptr_array_new();
  for (const char *at = text + strspn(text, all); *at; at += strspn(at, all)) {
    const size_t length = strcspn(at, all);
    g_ptr_array_add(words, g_strndup(at, length));
    at += length;
  }
  g_ptr_array_add(words, NULL);
  return (GStrv)g_ptr_array_free(words, FALSE);
}

static void clear_patterns(gpointer compiled) {
  g_hash_table_unref(*(GHashTable **)compiled);
}

static const GRegex *compile_once(const char *pattern) {
  static const AyCacheKind kind = {sizeof(GHashTable *), clear_patterns};
  GHashTable **compiled = ay_thread_cache(&kind);
  if (!*compiled)
    *compiled = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_regex_unref);
  if (!g_hash_table_contains(*compiled, pattern))
    g_hash_table_insert(*compiled, (gpointer)pattern, g_regex_new(pattern, 0, 0, NULL));
  return g_hash_table_lookup(*compiled, pattern);
}

GStrv ay_text_match(const char *pattern, const char *text) {
  g_autoptr(GMatchInfo) match = NULL;
  return g_regex_match(compile_once(pattern), text, 0, &match) ? g_match_info_fetch_all(match) : NULL;
}

char *ay_beside_program(const char *relative) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname(program ? program : ".");
  return g_build_filename(folder, relative, NULL);
}

void ay_text_init_locale(void) {
  g_autofree char *built = ay_beside_program("../po");
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, g_file_test(built, G_FILE_TEST_IS_DIR) ? built : AY_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}

GBytes *ay_text_to_file(char *text, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  if (g_bytes_get_size(bytes) <= AY_MAX_TEXT_BYTES)
    return g_steal_pointer(&bytes);
  ay_refuse(error, _("The file would be larger than the limit of %d MB, and could not be opened again"),
            AY_MAX_TEXT_BYTES >> 20);
  return NULL;
}

char *ay_text_list(const GPtrArray *items, guint most) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < items->len && i <= most; i++)
    g_string_append_printf(text, "%s%s", i ? ", " : "", i < most ? (const char *)items->pdata[i] : "…");
  return g_string_free(text, FALSE);
}

#include "puzzles/logic/rules/dimacs.h"

#include "puzzles/logic/rules/limits.h"

#define SPACES " \t\r\n"

enum {
  MAX_VARIABLE = 999999, /* so that its atom has AY_LOGIC_MAX_DIGITS */
  SNIFFED_BYTES = 80
};

static const char *skip_comments(const char *text) {
  for (text += strspn(text, SPACES); *text == 'c'; text += strspn(text, SPACES))
    text += strcspn(text, "\n");
  return text;
}

gboolean ay_logic_dimacs_recognise(const char *text) {
  g_autofree char *start = g_strndup(skip_comments(text), SNIFFED_BYTES), *clean = ay_text_clean(start);
  return g_regex_match_simple("^p\\s+cnf\\b", clean, 0, 0);
}

/* The counts in the header are often wrong, so the clauses alone are believed. Some collections end them
 * with a percent sign. */
static gboolean read_clauses(const char *text, GString *formula, GError **error) {
  g_autoptr(GHashTable) variables = g_hash_table_new(NULL, NULL);
  gboolean open = FALSE;
  int occurrences = 0;
  for (text = skip_comments(text); *text && !strchr("%\x1a", *text);
       text = skip_comments(text + strcspn(text, SPACES))) {
    g_autofree char *word = g_strndup(text, strcspn(text, SPACES)), *excerpt = ay_text_excerpt(word);
    gint64 literal = 0;
    if (!g_ascii_string_to_signed(word, 10, -MAX_VARIABLE, MAX_VARIABLE, &literal, NULL))
      return ay_refuse(error, _("“%s” in the CNF file is not a variable’s number, from 1 to %d"), excerpt,
                       MAX_VARIABLE);
    if (literal && g_hash_table_add(variables, GINT_TO_POINTER(ABS(literal))) &&
        g_hash_table_size(variables) > AY_LOGIC_MAX_ATOMS)
      return ay_refuse(error, _("The CNF file has more than %d variables, the limit on atoms"),
                       AY_LOGIC_MAX_ATOMS);
    if ((literal || !open) && ++occurrences > AY_LOGIC_MAX_OCCURRENCES)
      return ay_refuse(error, _("The CNF file has more than %d occurrences of variables, which is the limit"),
                       AY_LOGIC_MAX_OCCURRENCES);
    if (literal)
      g_string_append_printf(formula, "%s%sX%d", open ? "+" : "(", literal < 0 ? "!" : "", (int)ABS(literal));
    else
      g_string_append(formula, open ? ")" : "(false)");
    open = literal != 0;
  }
  g_string_append(formula, open ? ")" : occurrences ? "" : "true");
  return TRUE;
}

gboolean ay_logic_dimacs_read(const AyPuzzle *puzzle, const char *text, AyReading *reading, GError **error) {
  const char *header = skip_comments(text);
  g_autoptr(GString) setting = g_string_new("formula=");
  if (!read_clauses(header + strcspn(header, "\n"), setting, error))
    return FALSE;
  const char *const settings[] = {setting->str, strchr(setting->str, '!') ? "mode=free" : NULL, NULL};
  return ay_reading_add_settings(reading, puzzle, settings, error) != NULL;
}

#include "support/support.h"

void ay_test_init(int *argc, char ***argv) {
  g_test_init(argc, argv, NULL);
  ay_text_init_locale();
}

gboolean ay_test_full(void) {
  return g_getenv("AFTER_YOU_FULL") != NULL;
}

gboolean ay_test_sanitized(void) {
  return g_getenv("AFTER_YOU_SANITIZED") != NULL;
}

AyPosition *ay_test_position(const AyPuzzle *puzzle, const char *query) {
  g_autoptr(GError) error = NULL;
  AyPosition *position = ay_position_from_query(puzzle, query, &error);
  g_assert_no_error(error);
  return position;
}

AyPosition *ay_test_play(const AyPosition *position, const char *move) {
  g_autoptr(GError) error = NULL;
  AyPosition *next = ay_position_play(position, move, &error);
  g_assert_no_error(error);
  return next;
}

AyAnalysis *ay_test_analyse(const AyPosition *position, AyShow wanted) {
  g_autoptr(GError) error = NULL;
  AyAnalysis *analysis = ay_position_analyse(position, wanted, NULL, &error);
  g_assert_no_error(error);
  return analysis;
}

void ay_test_refused(const AyPuzzle *puzzle, const char *query, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_autoptr(AyPosition) position = ay_position_from_query(puzzle, query, &error);
  g_assert_null(position);
  g_assert_error(error, AY_ERROR, AY_ERROR_INPUT);
  if (!strstr(error->message, cause))
    g_error("“%s” does not name “%s”", error->message, cause);
}

GStrv ay_test_queries(const AyPuzzle *puzzle, const char *heading) {
  g_autofree char *path =
      g_strdup_printf("%s/data/positions/%s.txt", g_test_get_dir(G_TEST_DIST), puzzle->id);
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_autoptr(GStrvBuilder) queries = g_strv_builder_new();
  gboolean wanted = FALSE;
  for (gsize i = 0; lines[i]; i++) {
    if (lines[i][0] == '[')
      wanted = g_str_equal(lines[i], heading);
    else if (wanted && lines[i][0] && lines[i][0] != '#')
      g_strv_builder_add(queries, lines[i]);
  }
  return g_strv_builder_end(queries);
}

/* Numbers as pupils and teachers type them. The web page's reader is held to the same table. */
#include "core/answer.h"
#include "support/support.h"

#include <math.h>

static void test_the_table(void) {
  g_autofree char *text = NULL;
  g_assert_true(
      g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data/answers.tsv", NULL), &text, NULL, NULL));
  g_auto(GStrv) rows = g_strsplit(g_strchomp(text), "\n", -1);
  for (char **row = rows + 1; *row; row++) {
    g_auto(GStrv) cells = g_strsplit(*row, "\t", 3);
    g_autoptr(GError) error = NULL;
    double number = 0, wanted = 0;
    g_test_message("%s", *row);
    const gboolean is_read =
        ay_answer_parse(cells[0], *cells[1] ? cells[1] : NULL, AY_NOTATION_LOCALE, &number, &error);
    g_assert_cmpint(is_read, ==, ay_number_parse(cells[2], AY_NOTATION_PLAIN, &wanted, NULL));
    if (is_read)
      g_assert_cmpfloat_with_epsilon(number, wanted, 1e-9);
    else
      g_assert_nonnull(strstr(error->message, cells[2]));
  }
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/table", test_the_table);
  return g_test_run();
}

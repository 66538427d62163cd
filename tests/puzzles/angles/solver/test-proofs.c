/* Each law's proof, on every small triangle: its conditions hold, and it speaks of that law alone. */
#include "puzzles/angles/solver/proof.h"
#include "puzzles/registry.h"
#include "support/support.h"
#include "teach/condition.h"

static AyPosition *open_triangle(const char *query) {
  return ay_test_position(ay_registry_find("angles", NULL), query);
}

static void check_conditions(const char *query) {
  g_autoptr(AyPosition) position = open_triangle(query);
  g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_WHY);
  gboolean is_conditional = FALSE;
  for (guint i = 0; i < analysis->steps->len; i++) {
    const AyReasonStep *step = ay_analysis_step(analysis, i);
    g_autoptr(GError) error = NULL;
    is_conditional |= *step->expect != '\0';
    if (!ay_conditions_hold(step->expect, position, NULL, &error))
      g_error("%s: “%s”: %s", query, step->text, error->message);
  }
  g_assert_true(is_conditional);
}

static void test_conditions(void) {
  for (AyLaw law = 0; law < AY_LAW_COUNT; law++) {
    for (int place = 0; place < 7 * 4; place++) {
      g_autofree char *query =
          g_strdup_printf("b=4,0&c=%d,%d&law=%s&protractor=%s", place % 7 - 1, place / 7 - 1,
                          ay_angles_laws[law].id, ay_corner_keys[place % 3]);
      check_conditions(query);
    }
  }
  check_conditions("a=-500,-500&b=500,-499&c=-499,500&law=triple-spread");
  check_conditions("a=-500,-500&b=500,500&c=499,500&law=cross");
}

static void test_words(void) {
  static const char *const rows[][3] = {
      {"c=1,2", "Pythagoras balances", "striped"},
      {"c=2,3", "pieces of 3 each are left over", "balances"},
      {"c=2,1", "pieces of 5 each which the squares do not have", "left over"},
      {"c=6,2&law=cross", "blunt corner B", "Together"},
      {"c=5,2&law=cross", "right angle at B", "Together"},
      {"c=0,2&law=cross", "both sides of the law are 0", "striped"},
      {"c=2,3&law=spread", "all three ratios", "Pythagoras"},
      {"c=2,3&law=triple-quad", "does not balance", "spread"},
      {"c=2,0&law=triple-quad", "the law balances", "spread"},
      {"c=2,3&law=triple-spread", "26 cells", "Pythagoras"},
      {"view=parallel", "half the angle squared", "that small number"},
      {"view=turning&turn=3-4-5", "endless digits", "π"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(AyPosition) position = open_triangle(rows[i][0]);
    g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_WHY);
    if (!strstr(analysis->why, rows[i][1]) || strstr(analysis->why, rows[i][2]))
      g_test_fail_printf("%s: %s", rows[i][0], analysis->why);
  }
}

static void test_opening_balances(void) {
  g_autoptr(AyPosition) position = open_triangle(ay_registry_find("angles", NULL)->opening);
  g_assert_true(ay_conditions_hold("law = pythagoras; laws.0 = true", position, NULL, NULL));
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/angles/proofs/conditions", test_conditions);
  g_test_add_func("/angles/proofs/words", test_words);
  g_test_add_func("/angles/proofs/opening-balances", test_opening_balances);
  return g_test_run();
}

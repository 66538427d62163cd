/* The rope's reason at the ends of its range, and what the knobs in its pictures do. */
#include "puzzles/registry.h"
#include "puzzles/rope/scene/stage.h"
#include "support/support.h"
#include "teach/condition.h"

static AyPosition *open_rope(const char *query) {
  return ay_test_position(ay_registry_find("rope", NULL), query);
}

static void test_steps_hold(void) {
  static const struct {
    const char *query;
    guint steps;
  } rows[] = {{"", 6},
              {"shape=triangle&radius=0.001&extra=1e10", 6},
              {"extra=0", 1},
              {"lift=point", 4},
              {"lift=point&radius=1e10&extra=1e-15", 4},
              {"lift=point&radius=54", 4}, /* the steepest slopes that count as gentle */
              {"lift=point&radius=53", 3},
              {"lift=point&radius=0.001&extra=1e10", 3}};
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(AyPosition) position = open_rope(rows[i].query);
    g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_WHY);
    g_assert_cmpuint(analysis->steps->len, ==, rows[i].steps);
    for (guint j = 0; j < analysis->steps->len; j++) {
      g_autoptr(GError) error = NULL;
      ay_conditions_hold(ay_analysis_step(analysis, j)->expect, position, NULL, &error);
      g_assert_no_error(error);
    }
  }
}

static void nudge(const char *query, guint step, int dx, AyAction *action) {
  g_autoptr(AyPosition) position = open_rope(query);
  g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_WHY);
  const AyFrame frame = {.area = {0, 0, 760, 440},
                         .position = position,
                         .t = 1,
                         .story = 1,
                         .show = AY_SHOW_WHY,
                         .step = ay_analysis_step(analysis, step)};
  ay_registry_get(ay_registry_index(position->puzzle))->scene->nudge(&frame, "knob", dx, 0, action);
}

static void test_knobs(void) {
  g_auto(AyAction) action = {0};
  nudge("", 1, 1, &action);
  g_assert_cmpstr(action.set, ==, "extra=1.3");
  /* Without any extra rope the picture would go from under the hand. */
  nudge("extra=0.001", 1, -1, &action);
  g_assert_cmpstr(action.set, ==, "extra=0.001");
  nudge("", 3, 1, &action);
  g_assert_null(action.set);
  g_assert_cmpfloat_with_epsilon(AY_DRAFT_AS(AyRopeHold, action.draft)->share, 0.1, 1e-9);
  nudge("lift=point", 1, -1, &action);
  g_assert_null(action.set);
  g_assert_cmpfloat_with_epsilon(AY_DRAFT_AS(AyRopeHold, action.draft)->share, 0.9, 1e-9);
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/rope/why/steps-hold", test_steps_hold);
  g_test_add_func("/rope/why/knobs", test_knobs);
  return g_test_run();
}

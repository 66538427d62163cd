/* The rope keeps its secret until the guess, and dragging it does what it looks like. */
#include "draw/label.h"
#include "draw/picture.h"
#include "puzzles/registry.h"
#include "puzzles/rope/rules/height.h"
#include "puzzles/rope/scene/lens.h"
#include "support/support.h"

static const AyPuzzle *rope(void) {
  return ay_registry_find("rope", NULL);
}

static AyFrame frame_of(const AyPosition *position, AyShow show) {
  AyFrame frame =
      ay_picture_frame(&(AyPicture){.position = position, .show = show}, NULL, (AyRect){0, 0, 900, 600});
  frame.interactive = TRUE;
  return frame;
}

/* All that is written or spoken. */
static char *all_words(const char *query, AyShow show) {
  g_autoptr(AyPosition) position = ay_test_position(rope(), query);
  g_autoptr(AyTargets) targets = ay_targets_new();
  g_autoptr(AyFacts) facts = ay_facts_new();
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(AyDrawnLabel));
  g_autofree char *description = rope()->describe(position);
  cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR, NULL);
  AyFrame frame = frame_of(position, show);
  ay_registry_scene(rope())->targets(&frame, targets);
  frame.cr = cairo_create(surface);
  frame.labels = labels;
  ay_registry_scene(rope())->draw(&frame);
  cairo_destroy(frame.cr);
  cairo_surface_destroy(surface);
  rope()->figures(position, facts);

  GString *words = g_string_new(description);
  for (guint i = 0; i < labels->len; i++)
    g_string_append(words, g_array_index(labels, AyDrawnLabel, i).text);
  for (guint i = 0; i < targets->len; i++)
    g_string_append(words, ay_targets_get(targets, i)->name);
  for (guint i = 0; i < facts->len; i++)
    if (ay_fact_is_shown(&g_array_index(facts, AyFact, i), show))
      g_string_append(words, g_array_index(facts, AyFact, i).text);
  return g_string_free(words, FALSE);
}

static void test_secret(void) {
  static const struct {
    const char *query, *text;
    AyShow show;
    gboolean told;
  } rows[] = {{"", "15.9", AY_SHOW_NOTHING, FALSE},
              {"", "15.92", AY_SHOW_ANSWERS, TRUE},
              {"guess=ant", "15.92", AY_SHOW_NOTHING, TRUE},
              {"guess=ant", "121", AY_SHOW_NOTHING, FALSE},
              {"guess=ant&lift=point", "121", AY_SHOW_NOTHING, FALSE},
              {"peak_guess=ant&lift=point", "121.46", AY_SHOW_NOTHING, TRUE},
              {"guess=ant", "Higher than", AY_SHOW_NOTHING, TRUE},
              {"guess=kitten", "Well guessed", AY_SHOW_NOTHING, TRUE},
              {"guess=house", "Lower than", AY_SHOW_NOTHING, TRUE}};
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree char *words = all_words(rows[i].query, rows[i].show);
    g_assert_cmpint(strstr(words, rows[i].text) != NULL, ==, rows[i].told);
  }
}

static void test_inverse(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int i = 0; i < 10000; i++) {
    const double radius = pow(10, g_rand_double_range(random, -3, 10)),
                 extra = pow(10, g_rand_double_range(random, -12, 10));
    const double height = ay_rope_peak(radius, extra).height;
    g_assert_cmpfloat(height, >, ay_rope_gap(extra));
    g_assert_cmpfloat_with_epsilon(ay_rope_extra_for_peak(radius, height) / extra, 1, 1e-13);
  }
}

static void test_same_gap_on_every_body(void) {
  g_autoptr(AyPosition) earth = ay_test_position(rope(), "");
  const AyFrame first = frame_of(earth, AY_SHOW_ANSWERS);
  const AyRopeLayout expected = ay_rope_layout(&first);
  for (const AyChoice *body = ay_rope_bodies; body->id; body++) {
    g_autofree char *query = ay_query_setting("radius", body->id);
    g_autoptr(AyPosition) position = ay_test_position(rope(), query);
    const AyFrame frame = frame_of(position, AY_SHOW_ANSWERS);
    const AyRopeLayout stage = ay_rope_layout(&frame);
    g_assert_cmpfloat(ay_rope_lens(&stage).top.y, ==, ay_rope_lens(&expected).top.y);
  }
}

static void test_drag(void) {
  g_autoptr(AyPosition) position = ay_test_position(rope(), "guess=ant");
  g_auto(AyAction) action = {0};
  AyFrame frame = frame_of(position, AY_SHOW_NOTHING);
  const AyRopeLayout stage = ay_rope_layout(&frame);
  const AyRopeLens lens = ay_rope_lens(&stage);
  frame.pointer = ay_point_mix(lens.foot, lens.top, 0.5);
  ay_registry_scene(rope())->drag(&frame, "magnified", lens.top, &action);
  g_assert_cmpstr(action.set, ==, "extra=0.5&guess=skip");
  ay_registry_scene(rope())->nudge(&frame, "rope", 0, -1, &action);
  g_assert_cmpstr(action.set, ==, "extra=1.3&guess=skip");
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/rope/secret", test_secret);
  g_test_add_func("/rope/inverse", test_inverse);
  g_test_add_func("/rope/same-gap-on-every-body", test_same_gap_on_every_body);
  g_test_add_func("/rope/drag", test_drag);
  return g_test_run();
}

/* What the diffuser's handles and buttons do, and what its pictures keep to themselves. */
#include "draw/label.h"
#include "draw/layer.h"
#include "puzzles/diffuser/rules/state.h"
#include "puzzles/diffuser/solver/model.h"
#include "puzzles/registry.h"
#include "support/support.h"

enum {
  WIDTH = 842,
  HEIGHT = 560
};

static const AyPuzzle *puzzle;
static const AyScene *scene;

static AyFrame frame_of(const AyPosition *position) {
  return (AyFrame){.area = {0, 0, WIDTH, HEIGHT},
                   .min_text = 9,
                   .position = position,
                   .t = 1,
                   .story = 1,
                   .interactive = TRUE};
}

static void act(AyPosition **position, const AyAction *action) {
  g_autoptr(AyPosition) before = *position;
  g_auto(GStrv) settings = ay_query_split(action->set, NULL);
  *position = ay_position_from_settings(puzzle, before->params, (const char *const *)settings, NULL);
  g_assert_nonnull(*position);
}

static void tap(AyPosition **position, const char *id, const char *selected) {
  AyFrame frame = frame_of(*position);
  g_autoptr(AyTargets) targets = ay_targets_new();
  frame.selected = selected;
  scene->targets(&frame, targets);
  act(position, &ay_targets_find(targets, id)->action);
}

static void drag(AyPosition **position, const char *id, double dx, double dy) {
  AyFrame frame = frame_of(*position);
  g_autoptr(AyTargets) targets = ay_targets_new();
  g_auto(AyAction) action = {0};
  scene->targets(&frame, targets);
  const AyPoint from = ay_rect_centre(ay_shape_bounds(&ay_targets_find(targets, id)->shape));
  frame.pointer = (AyPoint){from.x + dx, from.y + dy};
  scene->drag(&frame, id, from, &action);
  act(position, &action);
}

static void nudge(AyPosition **position, const char *id, int dx, int dy) {
  const AyFrame frame = frame_of(*position);
  g_auto(AyAction) action = {0};
  scene->nudge(&frame, id, dx, dy, &action);
  act(position, &action);
}

static void test_wells(void) {
  g_autoptr(AyPosition) position = ay_test_position(puzzle, "");
  drag(&position, "well-2", 0, 2);
  g_assert_cmpstr(ay_params_text(position->params, "sequence"), ==, "quadratic");
  drag(&position, "well-2", 0, HEIGHT);
  drag(&position, "well-3", 0, -HEIGHT);
  nudge(&position, "well-4", 0, 1);
  nudge(&position, "well-1", 0, -1);
  tap(&position, "well-7", NULL);
  g_assert_cmpstr(ay_params_text(position->params, "sequence"), ==, "custom");
  g_assert_cmpstr(ay_params_text(position->params, "wells"), ==, "0,6,0,3,2,4,2");
  tap(&position, "well-2", NULL);
  g_assert_cmpstr(ay_params_text(position->params, "wells"), ==, "0,0,0,3,2,4,2");
}

static void test_narrow_wells(void) {
  g_autoptr(AyPosition) position = ay_test_position(puzzle, "prime=37");
  tap(&position, "deeper", "well-6");
  tap(&position, "shallower", "well-3");
  g_assert_true(g_str_has_prefix(ay_params_text(position->params, "wells"), "0,1,3,9,16,26,36,12,"));
}

static void test_keys_reach_the_flat_tone(void) {
  g_autoptr(AyPosition) position = ay_test_position(puzzle, "view=sweep");
  for (int i = 0; i < 40 && ay_params_real(position->params, "frequency") < 3500; i++)
    nudge(&position, "frequency", 1, 0);
  g_assert_cmpstr(ay_params_text(position->params, "frequency"), ==, "3500");
  tap(&position, "design", NULL);
  g_assert_cmpstr(ay_params_text(position->params, "frequency"), ==, "500");
}

static void test_lobes_in_turn(void) {
  g_autoptr(AyPosition) position =
      ay_test_position(puzzle, "view=arrows&design=1500&width=100&frequency=1500");
  for (int i = 1; i <= 7; i++) {
    AyEcho echo;
    tap(&position, "next-lobe", NULL);
    const AyDiffuserState *self = position->state;
    ay_echo_init(&echo, &self->panel, self->hz);
    g_assert_cmpfloat_with_epsilon(ay_echo_reach(&echo, self->direction), sqrt(7), 1e-4);
    g_assert_cmpint(self->direction == 0, ==, i == 7);
  }
}

/* All the text of a picture and of its targets' names. */
static char *words_of(const char *query, AyShow show) {
  g_autoptr(AyPosition) position = ay_test_position(puzzle, query);
  g_autoptr(AyTargets) targets = ay_targets_new();
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(AyDrawnLabel));
  cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR, NULL);
  AyFrame frame = frame_of(position);
  GString *words = g_string_new("|");
  frame.cr = cairo_create(surface);
  frame.labels = labels;
  frame.show = show;
  scene->draw(&frame);
  scene->targets(&frame, targets);
  for (guint i = 0; i < labels->len; i++)
    g_string_append_printf(words, "%s|", g_array_index(labels, AyDrawnLabel, i).text);
  for (guint i = 0; i < targets->len; i++)
    g_string_append_printf(words, "%s|", ay_targets_get(targets, i)->name);
  cairo_destroy(frame.cr);
  cairo_surface_destroy(surface);
  return g_string_free(words, FALSE);
}

static void test_rivals_are_hidden(void) {
  g_autofree char *hidden = words_of("view=compare&sequence=flat", AY_SHOW_NOTHING);
  g_autofree char *shown = words_of("view=compare&sequence=flat", AY_SHOW_ANSWERS);
  g_assert_null(strstr(hidden, "0.838"));
  g_assert_nonnull(strstr(shown, "0.838"));
}

static void test_drawing_has_every_depth(void) {
  g_autofree char *words = words_of("view=drawing&prime=61&periods=3", AY_SHOW_NOTHING);
  for (int n = 0; n < 61; n++) {
    g_autofree char *cell = g_strdup_printf("|%d|%.1f|", n + 1, n * n % 61 * 343.0 / 61);
    g_assert_nonnull(strstr(words, cell));
  }
}

static GBytes *pixels_of(const char *query, AyLayers *layers) {
  g_autoptr(AyPosition) position = ay_test_position(puzzle, query);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  AyFrame frame = frame_of(position);
  frame.cr = cairo_create(surface);
  frame.layers = layers;
  ay_layers_begin_frame(layers, 1);
  scene->draw(&frame);
  cairo_destroy(frame.cr);
  cairo_surface_flush(surface);
  GBytes *pixels = g_bytes_new(cairo_image_surface_get_data(surface), 4 * WIDTH * HEIGHT);
  cairo_surface_destroy(surface);
  return pixels;
}

static void test_layers_are_never_stale(void) {
  static const char *const changes[] = {"sequence=golden", "prime=5",        "design=700", "width=200",
                                        "periods=2",       "frequency=9000", "seed=2",     "direction=30"};
  g_autoptr(AyParams) defaults = ay_params_new(puzzle->params);
  for (const AyChoice *view = ay_params_find(defaults, "view")->choices; view->id; view++) {
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
      g_autofree char *before = g_strconcat("view=", view->id, NULL),
                      *after = g_strjoin("&", before, changes[i], NULL);
      AyLayers *used = ay_layers_new(), *fresh = ay_layers_new();
      g_bytes_unref(pixels_of(before, used));
      g_autoptr(GBytes) kept = pixels_of(after, used);
      g_autoptr(GBytes) expected = pixels_of(after, fresh);
      g_assert_true(g_bytes_equal(kept, expected));
      ay_layers_free(used);
      ay_layers_free(fresh);
    }
  }
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  puzzle = ay_registry_find("diffuser", NULL);
  scene = ay_registry_scene(puzzle);
  g_test_add_func("/diffuser/wells", test_wells);
  g_test_add_func("/diffuser/narrow-wells", test_narrow_wells);
  g_test_add_func("/diffuser/keys-reach-the-flat-tone", test_keys_reach_the_flat_tone);
  g_test_add_func("/diffuser/lobes-in-turn", test_lobes_in_turn);
  g_test_add_func("/diffuser/rivals-are-hidden", test_rivals_are_hidden);
  g_test_add_func("/diffuser/drawing-has-every-depth", test_drawing_has_every_depth);
  g_test_add_func("/diffuser/layers-are-never-stale", test_layers_are_never_stale);
  return g_test_run();
}

/* The mirror strategy's explanation: its sample game, and the coin that the viewer drags. */
#include "puzzles/coins/scene/sample.h"
#include "puzzles/registry.h"
#include "support/support.h"
#include "teach/condition.h"

enum {
  WIDTH = 760,
  HEIGHT = 430
};

static const char *const queries[] = {"",
                                      "table=hole&radius=0.2",
                                      "table=hexagon&radius=0.1&moves=0,0 0.5,0.3",
                                      "table=rectangle&radius=0.08&moves=0.1,0 -0.1,0",
                                      "table=circle&radius=0.3&moves=0,0",
                                      "table=strip&radius=0.06",
                                      "radius=0.02"};

static AyPosition *open_table(const char *query) {
  return ay_test_position(ay_registry_find("coins", NULL), query);
}

static void test_steps_hold(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(queries); i++) {
    g_autoptr(AyPosition) position = open_table(queries[i]);
    g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_WHY);
    g_assert_cmpuint(analysis->steps->len, ==, 5);
    for (guint j = 0; j < analysis->steps->len; j++) {
      g_autoptr(GError) error = NULL;
      ay_conditions_hold(ay_analysis_step(analysis, j)->expect, position, NULL, &error);
      g_assert_no_error(error);
    }
  }
}

static void test_one_coin_may_end_it(void) {
  g_autoptr(AyPosition) position = open_table("radius=0.75");
  g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_WHY);
  g_assert_cmpuint(analysis->steps->len, ==, 2);
  g_assert_nonnull(strstr(analysis->why, "no room left"));
}

static AyFrame frame_of(const AyPosition *position, const AyAnalysis *analysis, guint step) {
  return (AyFrame){.area = {0, 0, WIDTH, HEIGHT},
                   .min_text = 9,
                   .position = position,
                   .t = 1,
                   .story = 1,
                   .show = AY_SHOW_WHY,
                   .analysis = analysis,
                   .step = ay_analysis_step(analysis, step),
                   .interactive = TRUE};
}

static AyPoint tried_place(const AyFrame *frame) {
  g_autoptr(AyTargets) targets = ay_targets_new();
  ay_coins_add_tried_coin(frame, targets);
  return ay_targets_find(targets, AY_COINS_TRIED_ID)->shape.corners[0];
}

static void test_dragged_coin_never_reaches_its_twin(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(queries); i++) {
    g_autoptr(AyPosition) position = open_table(queries[i]);
    g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_WHY);
    AyFrame frame = frame_of(position, analysis, 3);
    const AyCoinsView view = ay_coins_view(&frame);
    const AyPoint start = tried_place(&frame);
    double furthest = 0;
    for (int pull = 0; pull < 12; pull++) {
      g_auto(AyAction) action = {0};
      frame.pointer = ay_point_polar(view.centre, pull * view.coin / 3, pull);
      ay_coins_drag_tried_coin(&frame, &action);
      AyFrame after = frame;
      after.draft = action.draft;
      g_assert_null(action.move);
      g_assert_cmpfloat(ay_point_distance(tried_place(&after), view.centre), >, view.coin);
      furthest = MAX(furthest, ay_point_distance(tried_place(&after), start));
    }
    g_assert_cmpfloat(furthest, >, view.coin);
  }
}

/* The number of pixels that the pointer changes. */
static int count_changed(AyFrame frame, const char *pressed) {
  const AyScene *scene = ay_registry_get(ay_registry_index(frame.position->puzzle))->scene;
  cairo_surface_t *pictures[2];
  frame.pointer = (AyPoint){0.6 * WIDTH, 0.3 * HEIGHT};
  for (int i = 0; i < 2; i++) {
    pictures[i] = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    frame.cr = cairo_create(pictures[i]);
    frame.has_pointer = i;
    frame.pressed = i ? pressed : NULL;
    scene->draw(&frame);
    cairo_destroy(frame.cr);
  }
  const guint8 *without = cairo_image_surface_get_data(pictures[0]),
               *with = cairo_image_surface_get_data(pictures[1]);
  int count = 0;
  for (gsize i = 0; i < (gsize)4 * WIDTH * HEIGHT; i += 4)
    count += memcmp(without + i, with + i, 3) != 0;
  cairo_surface_destroy(pictures[0]);
  cairo_surface_destroy(pictures[1]);
  return count;
}

static void test_resting_pointer_leaves_no_coin(void) {
  g_autoptr(AyPosition) position = open_table("player1=person");
  g_autoptr(AyAnalysis) analysis = ay_test_analyse(position, AY_SHOW_WHY);
  const AyFrame frame = frame_of(position, analysis, 0);
  const double coin = G_PI * pow(ay_coins_view(&frame).coin, 2);
  g_assert_cmpfloat(count_changed(frame, NULL), <, coin / 10);
  g_assert_cmpfloat(count_changed(frame, "table"), >, coin / 2);
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/coins/mirror/steps-hold", test_steps_hold);
  g_test_add_func("/coins/mirror/one-coin-may-end-it", test_one_coin_may_end_it);
  g_test_add_func("/coins/mirror/dragged-coin-never-reaches-its-twin",
                  test_dragged_coin_never_reaches_its_twin);
  g_test_add_func("/coins/mirror/resting-pointer-leaves-no-coin", test_resting_pointer_leaves_no_coin);
  return g_test_run();
}

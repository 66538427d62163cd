/* What the pizza's targets do: taking slices, cutting it yourself, and the challenge. */
#include "puzzles/pizza/scene/layout.h"
#include "puzzles/registry.h"
#include "support/support.h"

typedef struct {
  AyPosition *position;
  const AyScene *scene;
  AyFrame frame;
  AyTargets *targets;
} Page;

static void clear_page(Page *page) {
  ay_position_unref(page->position);
  g_array_unref(page->targets);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Page, clear_page)

static Page open_page(const char *query, AyShow show, const char *selected) {
  const AyPuzzle *puzzle = ay_registry_find("pizza", NULL);
  AyPosition *position = ay_test_position(puzzle, query);
  const Page page = {position,
                     ay_registry_scene(puzzle),
                     {.area = {0, 0, 900, 600}, .position = position, .show = show, .selected = selected},
                     ay_targets_new()};
  page.scene->targets(&page.frame, page.targets);
  return page;
}

static void test_slices(void) {
  static const char *const queries[] = {"", "shape=row", "slices=3,1,0,2,2&moves=2",
                                        "slices=0,1,0,2,0&look=toppings"};
  for (gsize i = 0; i < G_N_ELEMENTS(queries); i++) {
    g_auto(Page) page = open_page(queries[i], AY_SHOW_NOTHING, NULL);
    g_autoptr(GPtrArray) moves = ay_position_moves(page.position);
    for (guint j = 0; j < moves->len; j++) {
      const AyTarget *target = ay_targets_find(page.targets, moves->pdata[j]);
      g_assert_cmpstr(target->action.move, ==, moves->pdata[j]);
      g_assert_true(ay_targets_at(page.targets, ay_rect_centre(ay_shape_bounds(&target->shape))) == target);
    }
  }
}

static void test_tools(void) {
  static const struct {
    const char *query, *selected, *tool, *set; /* no `set` where it must say why not */
  } rows[] = {
      {"slices=1,3,1", "2", "larger", "slices=1,4,1"},
      {"slices=1,3,1&moves=1", NULL, "smaller", "slices=0,3,1"},
      {"slices=1,3,1", "2", "add-cut", "slices=1,2,1,1"},
      {"slices=1,3,2", "1", "remove-cut", "slices=4,2"},
      {"slices=1,3,2", "3", "remove-cut", "slices=1,5"},
      {"slices=1,3,2", "9", "larger", "slices=2,3,2"},
      {"slices=0,3", "1", "smaller"},
      {"slices=0,1", "2", "smaller"},
      {"slices=9000000000000000", "1", "larger"},
      {"slices=5", "1", "remove-cut"},
      {"challenge=cut", NULL, "serve", "challenge=play&player1=perfect&player2=person"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_auto(Page) page = open_page(rows[i].query, AY_SHOW_EDIT, rows[i].selected);
    const AyAction *action = &ay_targets_find(page.targets, rows[i].tool)->action;
    g_assert_cmpstr(action->set, ==, rows[i].set);
    g_assert_true(!action->set != !action->message);
  }
}

static void test_cuts(void) {
  static const char *const queries[] = {"slices=2,4,4", "slices=2,4,4&shape=row"};
  for (gsize i = 0; i < G_N_ELEMENTS(queries); i++) {
    g_auto(Page) page = open_page(queries[i], AY_SHOW_EDIT, NULL);
    g_auto(AyAction) action = {0};
    const AyPizzaLayout layout = ay_pizza_layout(&page.frame);
    page.frame.pointer = ay_pizza_place(&layout.track, 0.9, 1);
    page.scene->drag(&page.frame, "cut-2", (AyPoint){0}, &action);
    g_assert_cmpstr(action.set, ==, "slices=2,7,1");
    page.frame.pointer = ay_pizza_place(&layout.track, 0.15, 1);
    page.scene->drag(&page.frame, "cut-2", (AyPoint){0}, &action);
    g_assert_cmpstr(action.set, ==, "slices=2,0,8");
    page.scene->nudge(&page.frame, "cut-1", -1, 0, &action);
    g_assert_cmpstr(action.set, ==, "slices=1,5,4");
  }
}

static void test_slivers(void) {
  g_auto(Page) page = open_page("slices=0,9,0,9,0&moves=2", AY_SHOW_NOTHING, "3");
  g_assert_cmpstr(ay_targets_find(page.targets, "take")->action.move, ==, "3");
  g_assert_cmpstr(ay_targets_find(page.targets, "take-last")->action.move, ==, "1");
  g_auto(Page) whole = open_page("slices=0,9,0,9,0", AY_SHOW_NOTHING, "5");
  g_assert_cmpstr(ay_targets_find(whole.targets, "take")->action.move, ==, "5");
  g_assert_cmpstr(ay_targets_find(whole.targets, "previous")->action.select, ==, "4");
  g_assert_cmpstr(ay_targets_find(whole.targets, "next")->action.select, ==, "1");
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/pizza/scene/slices", test_slices);
  g_test_add_func("/pizza/scene/tools", test_tools);
  g_test_add_func("/pizza/scene/cuts", test_cuts);
  g_test_add_func("/pizza/scene/slivers", test_slivers);
  return g_test_run();
}

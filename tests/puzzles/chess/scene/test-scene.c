/* The chess scene, used through its targets as the window uses it. */
#include "draw/picture.h"
#include "puzzles/chess/rules/state.h"
#include "puzzles/puzzles.h"
#include "puzzles/registry.h"
#include "support/support.h"

typedef struct {
  AyPosition *position;
  AyShow show;
  AyAction held; /* the selection, the draft and the last message */
} Page;

static void clear_page(Page *page) {
  ay_position_unref(page->position);
  ay_action_clear(&page->held);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Page, clear_page)

static Page open_page(const char *query, AyShow show) {
  return (Page){ay_test_position(&ay_chess_puzzle, query), show};
}

/* Also draws the page, so that every state on the way is drawn once. */
static AyTargets *list_targets(const Page *page, char **prompt) {
  const AyScene *scene = ay_registry_scene(&ay_chess_puzzle);
  g_autoptr(AyAnalysis) analysis =
      page->show & AY_SHOW_SOLVED ? ay_test_analyse(page->position, page->show) : NULL;
  cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR, NULL);
  AyFrame frame = ay_picture_frame(&(AyPicture){scene, page->position, analysis, page->show},
                                   cairo_create(surface), (AyRect){0, 0, 1200, 800});
  AyTargets *targets = ay_targets_new();
  frame.selected = page->held.select;
  frame.draft = page->held.draft;
  scene->draw(&frame);
  g_assert_cmpint(cairo_status(frame.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(frame.cr);
  cairo_surface_destroy(surface);
  scene->targets(&frame, targets);
  if (prompt)
    *prompt = scene->legend(&frame);
  if (prompt && !*prompt)
    *prompt = scene->prompt(&frame);
  return targets;
}

static void use(Page *page, const char *ids) {
  g_auto(GStrv) words = ay_text_words(ids, "");
  for (gsize i = 0; words[i]; i++) {
    g_autoptr(AyTargets) targets = list_targets(page, NULL);
    const AyTarget *target = ay_targets_find(targets, words[i]);
    g_assert_nonnull(target);
    const AyAction *action = &target->action;
    g_autoptr(AyPosition) before = page->position;
    g_auto(GStrv) settings = ay_query_split(action->set ? action->set : "", NULL);
    page->position = action->move  ? ay_test_play(before, action->move)
                     : action->set ? ay_position_from_settings(&ay_chess_puzzle, before->params,
                                                               (const char *const *)settings, NULL)
                                   : ay_position_ref(before);
    ay_action_set(&page->held, (AyAction){.select = action->move     ? NULL
                                                    : action->select ? action->select
                                                                     : page->held.select,
                                          .draft = action->draft.state ? action->draft : page->held.draft,
                                          .message = action->message});
  }
}

static void check_prompt(const Page *page, const char *part) {
  g_autofree char *prompt = NULL;
  g_array_unref(list_targets(page, &prompt));
  g_assert_nonnull(strstr(prompt, part));
}

static void test_moves(void) {
  g_auto(Page) page = open_page("passes=black", AY_SHOW_NOTHING);
  use(&page, "f4 f5");
  g_assert_true(page.held.message && strstr(page.held.message, "check"));
  use(&page, "f4 g5 f3");
  g_assert_cmpstr(page.position->move, ==, "Nf3");
  use(&page, "h5 h6 pass");
  g_assert_cmpstr(page.position->move, ==, "--");
}

static void test_promotion(void) {
  g_auto(Page) page = open_page("fen=8/2P5/8/8/3r4/8/2K5/k7 w", AY_SHOW_NOTHING);
  use(&page, "c7 c8");
  check_prompt(&page, "pawn becomes");
  g_autoptr(AyTargets) targets = list_targets(&page, NULL);
  const AyTarget *goal = ay_targets_find(targets, "c8");
  g_assert_true(ay_targets_at(targets, ay_rect_centre(ay_shape_bounds(&goal->shape))) == goal);
  g_assert_true(g_str_has_prefix(ay_targets_step(targets, goal, 0, 1)->id, "promote-"));
  use(&page, "promote-rook");
  g_assert_cmpstr(page.position->move, ==, "c8=R");
}

static void test_flip(void) {
  g_auto(Page) page = open_page("", AY_SHOW_NOTHING);
  use(&page, "flip");
  g_autoptr(AyTargets) targets = list_targets(&page, NULL);
  g_assert_cmpstr(ay_targets_step(targets, ay_targets_find(targets, "e4"), 1, 0)->id, ==, "d4");
  g_assert_cmpstr(ay_targets_step(targets, ay_targets_find(targets, "e4"), 0, 1)->id, ==, "e5");
}

static void test_setup(void) {
  g_auto(Page) page = open_page("", AY_SHOW_EDIT);
  use(&page, "clear tool-R e4");
  check_prompt(&page, "Black is in check");
  g_assert_cmpstr(ay_params_text(page.position->params, "fen"), ==, "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
  use(&page, "turn tool-k d8 tool-p a7 b7 b7 c7 tool-eraser c7 tool-mover e4 h1 castling");
  g_assert_cmpstr(ay_params_text(page.position->params, "fen"), ==, "3k4/p7/8/8/8/8/8/4K2R b K - 0 1");
}

static void test_lines(void) {
  g_auto(Page) page = open_page("fen=2k5/8/2KP4/8/8/8/8/8 b", AY_SHOW_WHY);
  use(&page, "line-Kb8");
  g_assert_cmpstr(ay_params_text(page.position->params, "view"), ==, "1...Kb8");
  check_prompt(&page, "would happen");
  use(&page, "line-Kd8");
  g_assert_cmpstr(ay_params_text(page.position->params, "view"), ==, "1...Kd8");
  use(&page, "a1");
  check_prompt(&page, "Drag");
}

static void test_corresponding_squares(void) {
  g_auto(Page) some = open_page("fen=8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w&goal=queen&map=kings", AY_SHOW_ANSWERS);
  g_auto(Page) none = open_page("fen=8/8/8/4k3/8/8/8/KQ6 w&map=kings", AY_SHOW_ANSWERS);
  g_auto(Page) unknown = open_page("fen=8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w&map=kings", AY_SHOW_ANSWERS);
  g_autoptr(AyTargets) targets = list_targets(&some, NULL);
  g_assert_cmpstr(ay_targets_find(targets, "c4")->name, ==, "c4, empty, White’s number 2");
  g_assert_cmpstr(ay_targets_find(targets, "b6")->name, ==, "b6, empty, Black’s number 2");
  check_prompt(&some, "squares of one number");
  check_prompt(&none, "No squares correspond");
  check_prompt(&unknown, "not known");
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/chess/scene/corresponding-squares", test_corresponding_squares);
  g_test_add_func("/chess/scene/moves", test_moves);
  g_test_add_func("/chess/scene/promotion", test_promotion);
  g_test_add_func("/chess/scene/flip", test_flip);
  g_test_add_func("/chess/scene/setup", test_setup);
  g_test_add_func("/chess/scene/lines", test_lines);
  return g_test_run();
}

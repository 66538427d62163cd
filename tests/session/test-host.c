/* A match and its views on the desktop's threads, against a solver that takes as long as the test likes. */
#include "play/view.h"
#include "puzzles/registry.h"
#include "session/host.h"
#include "support/support.h"

#include <stdatomic.h>

static atomic_bool held;
static atomic_int entered;
static AyPuzzle slow_puzzle;
static AyGame slow_game;
static const AyPuzzle *sim;

/* It ignores cancelling, so its result always comes late. */
static gboolean analyse_slowly(const AyPosition *position, AyShow wanted, const AyJob *job,
                               AyAnalysis *analysis, GError **error) {
  entered++;
  g_main_context_wakeup(NULL);
  while (held)
    g_usleep(1000);
  return sim->game->analyse(position, wanted, NULL, analysis, error);
}

static void undo(AyMatch *match) {
  ay_history_undo(ay_match_get_history(match));
}

static AyMatch *start_thinking(void) {
  AyMatch *match = ay_match_new(&ay_desktop_host, &slow_puzzle, AY_ORIGIN_EXAMPLE);
  held = TRUE;
  entered = 0;
  ay_match_demand(match, match, AY_SHOW_NOTHING);
  g_assert_true(ay_match_play(match, "AB", NULL));
  while (!entered)
    g_main_context_iteration(NULL, TRUE);
  return match;
}

static void note_cb(gpointer flag) {
  *(gboolean *)flag = TRUE;
}

/* Timers fire in order, so this outlasts the computer's pause on any machine. */
static void let_it_finish(void) {
  gboolean over = FALSE;
  held = FALSE;
  g_timeout_add_once(800, note_cb, &over);
  while (!over)
    g_main_context_iteration(NULL, TRUE);
}

static void test_the_computer_replies(void) {
  g_autoptr(AyMatch) match = start_thinking();
  held = FALSE;
  while (ay_match_get_position(match)->ply < 2)
    g_main_context_iteration(NULL, TRUE);
  undo(match);
  g_assert_cmpint(ay_match_get_position(match)->ply, ==, 0);
  ay_history_redo(ay_match_get_history(match));
  g_assert_cmpint(ay_match_get_position(match)->ply, ==, 2);
  ay_match_go_to(match, ay_match_get_record(match)->place->parent);
  g_assert_cmpint(ay_match_get_computer(match), ==, AY_COMPUTER_PAUSED);
}

static void test_a_change_of_look_leaves_the_computer_paused(void) {
  g_autoptr(AyMatch) match = ay_match_new(&ay_desktop_host, sim, AY_ORIGIN_EXAMPLE);
  ay_match_open_example(match, "moves=AB", NULL);
  g_assert_true(
      ay_match_set(match, (const char *const[]){"fan=3", NULL}, AY_NOTATION_PLAIN, AY_NO_GESTURE, NULL));
  g_assert_cmpint(ay_match_get_computer(match), ==, AY_COMPUTER_PAUSED);
  g_assert_true(ay_match_set(match, (const char *const[]){"player2=random", NULL}, AY_NOTATION_PLAIN,
                             AY_NO_GESTURE, NULL));
  g_assert_cmpint(ay_match_get_computer(match), ==, AY_COMPUTER_PLAYING);
}

static void leave_page(AyMatch *match) {
  ay_match_withdraw(match, match);
}

static void open_other(AyMatch *match) {
  ay_match_open_example(match, "moves=CD", NULL);
}

static void test_no_late_move_lands(void) {
  static const struct {
    void (*interrupt)(AyMatch *match);
    int ply;
  } ways[] = {{undo, 0}, {ay_match_restart, 0}, {ay_match_cancel, 1}, {leave_page, 1}, {open_other, 1}};
  for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
    g_autoptr(AyMatch) match = start_thinking();
    ways[i].interrupt(match);
    let_it_finish();
    g_assert_cmpint(ay_match_get_position(match)->ply, ==, ways[i].ply);
  }
  AyMatch *closed = start_thinking();
  ay_machine_unref(closed);
  let_it_finish();
}

static void test_two_views(void) {
  g_autoptr(AyMatch) match = ay_match_new(&ay_desktop_host, sim, AY_ORIGIN_EXAMPLE);
  g_autoptr(AyView) projector = ay_view_new(match);
  g_autoptr(AyView) teacher = ay_view_new(match);
  ay_view_watch(projector, TRUE);
  ay_view_watch(teacher, TRUE);
  ay_view_set_show(teacher, AY_SHOW_ANSWERS);
  while (!ay_view_get_analysis(teacher))
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(ay_view_get_analysis(teacher)->value.plies, ==, 15);
  g_assert_null(ay_view_get_frame(projector).analysis);
  g_assert_cmpint(ay_view_value_of(projector, ay_match_get_position(match)).result, ==, AY_RESULT_UNKNOWN);
}

static gboolean fail_once(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                          GError **error) {
  return entered++ ? sim->game->analyse(position, wanted, job, analysis, error)
                   : ay_refuse(error, "No memory");
}

static void test_a_failure_is_tried_again(void) {
  /* A worker may let go of its position after this function has returned. */
  static AyGame game;
  static AyPuzzle puzzle;
  game = *sim->game;
  puzzle = *sim;
  game.analyse = fail_once;
  puzzle.game = &game;
  entered = 0;
  g_autoptr(AyMatch) match = ay_match_new(&ay_desktop_host, &puzzle, AY_ORIGIN_EXAMPLE);
  const AyAnalysis *analysis = NULL;
  ay_match_demand(match, match, AY_SHOW_ANSWERS);
  while (!(analysis = ay_match_find_analysis(match, ay_match_get_position(match), AY_SHOW_ANSWERS)))
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpstr(analysis->remark, ==, "No memory");
  g_assert_true(ay_match_is_stopped(match));
  ay_match_resume(match);
  while (!(analysis = ay_match_find_analysis(match, ay_match_get_position(match), AY_SHOW_ANSWERS)))
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(analysis->value.plies, ==, 15);
  g_clear_pointer(&match, ay_machine_unref);
  ay_activity_stop_all();
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  sim = ay_registry_find("sim", NULL);
  slow_game = *sim->game;
  slow_game.analyse = analyse_slowly;
  slow_puzzle = *sim;
  slow_puzzle.game = &slow_game;
  g_test_add_func("/reply", test_the_computer_replies);
  g_test_add_func("/no-late-move", test_no_late_move_lands);
  g_test_add_func("/look", test_a_change_of_look_leaves_the_computer_paused);
  g_test_add_func("/two-views", test_two_views);
  g_test_add_func("/failure", test_a_failure_is_tried_again);
  const int status = g_test_run();
  ay_activity_stop_all();
  return status;
}

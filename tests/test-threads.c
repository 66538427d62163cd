/* The solvers that use several threads give the right answers on four. CI runs this under ThreadSanitizer. */
#include "puzzles/chess/solver/tables/tables.h"
#include "puzzles/registry.h"
#include "support/support.h"

#include <stdatomic.h>

static atomic_int reports;

/* A solver that has its answer at hand reports no progress. */
static void count_report(double fraction, const char *doing, gpointer data) {
  reports++;
}

static const AyJob *start_afresh(const char *threads) {
  static const AyJob job = {.progress = count_report};
  ay_tables_cache_clear();
  g_setenv("AFTER_YOU_THREADS", threads, TRUE);
  reports = 0;
  return &job;
}

static AyAnalysis *solve_with(const char *threads, const char *link) {
  g_autoptr(AyPosition) position = ay_link_parse(link, ay_registry_find, NULL);
  AyAnalysis *analysis = ay_position_analyse(position, AY_SHOW_NOTHING, start_afresh(threads), NULL);
  g_assert_cmpint(reports, >, 0);
  return analysis;
}

static void test_hex(void) {
  g_autoptr(AyAnalysis) analysis = solve_with("4", "after-you:hex?size=5");
  g_assert_cmpuint(ay_analysis_count_sound(analysis), ==, 13);
}

static void test_chess(void) {
  g_autoptr(AyAnalysis) analysis = solve_with("4", "after-you:chess?fen=8/8/8/8/8/2k5/1r6/K2Q4 w");
  g_assert_cmpint(analysis->value.result, ==, AY_RESULT_WIN);
}

static guint64 count_finds(const char *threads, const char *id, const char *setting) {
  const AyPuzzle *puzzle = ay_registry_find(id, NULL);
  g_autoptr(AyPosition) page = ay_test_position(puzzle, "");
  g_autoptr(AyParams) defaults = ay_experiment_defaults(puzzle->experiments);
  g_autoptr(AyParams) settings =
      ay_params_with(defaults, (const char *const[]){setting, NULL}, AY_NOTATION_PLAIN, NULL);
  g_autoptr(AyReport) report =
      ay_experiment_run(puzzle->experiments, page, settings, start_afresh(threads), NULL);
  g_assert_true(reports > 0 && report->count > 0);
  return report->count;
}

static void test_hunts(void) {
  g_assert_cmpuint(count_finds("4", "pizza", "slices=15"), ==, 20);
  g_assert_cmpuint(count_finds("4", "chess", "material=KPvK"), ==,
                   count_finds("1", "chess", "material=KPvK"));
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_setenv("XDG_CACHE_HOME", "/dev/null/none", TRUE); /* so that the tables are built, not read */
  g_test_add_func("/hex", test_hex);
  g_test_add_func("/chess", test_chess);
  g_test_add_func("/hunts", test_hunts);
  return g_test_run();
}

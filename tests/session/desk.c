#include "session/desk.h"

#include "puzzles/registry.h"

GFile *file_named(const char *name) {
  return g_file_new_build_filename(g_get_home_dir(), name, NULL);
}

void put(GFile *file, const char *text) {
  g_autoptr(GFile) folder = g_file_get_parent(file);
  g_file_make_directory_with_parents(folder, NULL, NULL);
  g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
}

void restart(Desk *desk) {
  desk->workspace = ay_test_restart(desk->workspace, desk->folder);
}

guint count_work(AyWorkspace *workspace) {
  return g_list_model_get_n_items(ay_workspace_get_work(workspace));
}

AyLessonRun *start_lesson(Desk *desk, const char *puzzle) {
  ay_workspace_go_to_mode(desk->workspace, ay_registry_find(puzzle, NULL), AY_MODE_LESSON);
  return ay_test_lesson(desk->workspace);
}

void assert_votes(const AyLessonRun *run, const char *expected) {
  g_autoptr(GArray) votes = ay_lesson_run_get_votes(run);
  const AyLessonStep *step = &ay_lesson_run_get_lesson(run)->steps[ay_lesson_run_get_index(run)];
  g_autoptr(GString) counts = g_string_new(NULL);
  for (int choice = 1; step->choices[choice - 1]; choice++) {
    int count = 0;
    for (guint i = 0; i < votes->len; i++)
      count += g_array_index(votes, double, i) == choice;
    g_string_append_printf(counts, choice > 1 ? " %d" : "%d", count);
  }
  g_assert_cmpstr(counts->str, ==, expected);
}

static void set_up(Desk *desk, gconstpointer data) {
  desk->folder = g_build_filename(g_get_user_data_dir(), "after-you", NULL);
  desk->file = file_named("study.afteryou");
  put(desk->file, STUDY);
  desk->workspace = ay_test_start(desk->folder);
}

static void tear_down(Desk *desk, gconstpointer data) {
  ay_test_kill(desk->workspace);
  ay_activity_stop_all();
  g_object_unref(desk->file);
  g_free(desk->folder);
}

int desk_run(int argc, char **argv, const DeskTest *tests) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (const DeskTest *test = tests; test->path; test++)
    g_test_add(test->path, Desk, NULL, set_up, test->run, tear_down);
  return g_test_run();
}

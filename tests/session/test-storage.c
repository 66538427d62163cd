/* Shared home folders, other versions' files, the document portal, and what each release stored. */
#include "core/record-file.h"
#include "puzzles/registry.h"
#include "session/desk.h"
#include "session/portal.h"
#include "teach/classes.h"
#include "teach/learner.h"

#include <errno.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
  SIM_QUESTION = 2
};

static gboolean is_on_share;

/* An SMB share answers EACCES where a local disk answers EWOULDBLOCK. */
int flock(int fd, int operation) {
  const int result = (int)syscall(SYS_flock, fd, operation);
  if (result != 0 && errno == EWOULDBLOCK && is_on_share)
    errno = EACCES;
  return result;
}

static void vote_on_sim(Desk *desk, int choice) {
  AyLessonRun *run = start_lesson(desk, "sim");
  ay_lesson_run_go_to(run, SIM_QUESTION);
  ay_lesson_run_vote(run, choice, TRUE);
  g_assert_true(ay_test_flush(desk->workspace, NULL));
}

static void test_two_logins(Desk *desk, gconstpointer data) {
  Desk other = {desk->folder, NULL, ay_test_start(desk->folder)};
  Desk *const both[] = {desk, &other};
  for (int i = 0; i < 2; i++) {
    ay_test_open_text(both[i]->workspace, "after-you:sim");
    ay_test_note(both[i]->workspace, i ? "Second login" : "First login");
    vote_on_sim(both[i], 1);
    vote_on_sim(both[i], 2 + i);
  }
  ay_test_kill(other.workspace);
  restart(desk);
  g_autofree char *work = ay_test_work(desk->workspace);
  assert_holds(work, "First login");
  assert_holds(work, "Second login");
  assert_votes(start_lesson(desk, "sim"), "2 1 1");
}

static void test_two_logins_on_a_share(Desk *desk, gconstpointer data) {
  is_on_share = TRUE;
  test_two_logins(desk, data);
  is_on_share = FALSE;
}

static void test_newer_progress_is_left_alone(Desk *desk, gconstpointer data) {
  static const char newer[] = "[Progress]\nVersion=2\n[sim]\nSomething=new\n";
  g_autoptr(GFile) file = g_file_new_build_filename(desk->folder, "progress.ini", NULL);
  g_autoptr(GError) error = NULL;
  ay_test_kill(desk->workspace);
  put(file, newer);
  desk->workspace = ay_test_try_start(desk->folder, &error);
  assert_holds(error->message, "newer version");
  vote_on_sim(desk, 2);
  restart(desk);
  assert_votes(start_lesson(desk, "sim"), "0 1 0");
  g_autofree char *text = ay_test_contents(file);
  g_assert_cmpstr(text, ==, newer);
}

/* The portal shows one file under each id that it has given out. */
static GFile *export_to_portal(Desk *desk, const char *id) {
  GFile *file = g_file_new_build_filename(g_get_user_runtime_dir(), "doc", id, "study.afteryou", NULL);
  g_autoptr(GFile) folder = g_file_get_parent(file);
  g_assert_true(g_file_make_directory_with_parents(folder, NULL, NULL));
  g_assert_true(g_file_make_symbolic_link(file, g_file_peek_path(desk->file), NULL, NULL));
  return file;
}

static void log_out(Desk *desk, GFile *exported) {
  g_autoptr(GFile) folder = g_file_get_parent(exported);
  g_assert_true(g_file_delete(exported, NULL, NULL) && g_file_delete(folder, NULL, NULL));
  restart(desk);
}

static void test_a_file_from_the_portal_opens_once(Desk *desk, gconstpointer data) {
  g_autoptr(GFile) first = export_to_portal(desk, "a1"), second = export_to_portal(desk, "b2");
  AyDocument *study = ay_test_open_file(desk->workspace, first, NULL);
  ay_test_note(desk->workspace, "Unsaved. ");
  g_assert_true(ay_test_open_file(desk->workspace, second, NULL) == study);

  g_autoptr(GFile) namesake =
      g_file_new_build_filename(g_get_user_runtime_dir(), "doc/c3/study.afteryou", NULL);
  put(namesake, STUDY "0=Another file\n");
  g_assert_true(ay_test_open_file(desk->workspace, namesake, NULL) != study);
}

static void test_a_path_that_has_lapsed(Desk *desk, gconstpointer data) {
  g_autoptr(GFile) old = export_to_portal(desk, "a1");
  g_autoptr(GError) error = NULL;
  ay_test_open_file(desk->workspace, old, NULL);
  ay_test_note(desk->workspace, "Unsaved. ");
  log_out(desk, old);
  AyDocument *study = ay_test_open_file(desk->workspace, old, NULL);
  g_assert_false(ay_test_save(study, NULL, &error));
  g_assert_true(ay_portal_has_lapsed(old, error));

  g_autoptr(GFile) renewed = export_to_portal(desk, "b2");
  g_assert_true(ay_test_open_file(desk->workspace, renewed, NULL) == study);
  g_assert_true(ay_test_save(study, NULL, NULL));
  g_autofree char *text = ay_test_contents(desk->file);
  assert_holds(text, "Unsaved. ");
}

/* Copies a folder, and adds the text of each game and lesson in it, as it is written today. */
static void install(GFile *from, GFile *to, GPtrArray *texts) {
  g_autoptr(GDir) entries = g_dir_open(g_file_peek_path(from), 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    g_autoptr(GFile) child = g_file_get_child(from, name), copy = g_file_get_child(to, name);
    install(child, copy, texts);
  }
  if (entries)
    return;
  g_autofree char *text = ay_test_contents(from);
  put(to, text);
  if (!ay_record_recognise(text))
    return;
  g_autoptr(GKeyFile) keys = ay_record_load_keys(text, NULL);
  g_autoptr(AyRecord) record = ay_record_from_keys(keys, ay_registry_find, NULL);
  char *lesson = g_key_file_get_string(keys, "Draft", "Lesson", NULL);
  const gboolean was_mere_example =
      g_key_file_has_group(keys, "Draft") && !g_key_file_get_boolean(keys, "Draft", "Modified", NULL);
  if (lesson || !was_mere_example)
    g_ptr_array_add(texts, lesson ? lesson : ay_record_format(record));
}

static GPtrArray *install_release(Desk *desk, const char *folder) {
  g_autoptr(GFile) from =
      g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "data/released", folder, NULL));
  g_autoptr(GFile) to = g_file_new_for_path(desk->folder);
  GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
  install(from, to, texts);
  return texts;
}

static void assert_is_the_work(Desk *desk, const GPtrArray *texts, guint count) {
  g_autofree char *work = ay_test_work(desk->workspace);
  g_assert_cmpuint(texts->len, ==, count);
  g_assert_cmpuint(count_work(desk->workspace), ==, count);
  for (guint i = 0; i < texts->len; i++)
    assert_holds(work, texts->pdata[i]);
}

static const AyRecord *shown_sim(Desk *desk) {
  return ay_document_get_record(ay_workspace_get_shown(desk->workspace, ay_registry_find("sim", NULL)));
}

static void test_what_the_first_release_stored(Desk *desk, gconstpointer data) {
  g_autoptr(GPtrArray) texts = install_release(desk, "57ceeae");
  for (int run = 0; run < 2; run++) {
    restart(desk);
    assert_is_the_work(desk, texts, 6);
    g_assert_cmpint(ay_lesson_run_get_index(start_lesson(desk, "sim")), ==, SIM_QUESTION);
    assert_votes(start_lesson(desk, "sim"), "5 2 10");
    g_assert_cmpstr(shown_sim(desk)->tree->title, ==, "Tuesday, period 3");
    g_assert_cmpstr(shown_sim(desk)->place->note, ==, "Why is this better?");
  }
}

static void choose_class(Desk *desk, const char *id, const char *name) {
  AyProgress *progress = ay_workspace_get_progress(desk->workspace);
  g_autofree char *stored = ay_classes_name(progress, id);
  g_assert_cmpstr(stored, ==, name);
  ay_classes_choose(progress, id);
  ay_workspace_classes_changed(desk->workspace, TRUE);
}

static void test_what_the_second_release_stored(Desk *desk, gconstpointer data) {
  g_autoptr(GPtrArray) texts = install_release(desk, "35597ee/after-you");
  g_autoptr(GFile) counting = g_file_new_for_path(
      g_test_get_filename(G_TEST_DIST, "data/released/35597ee/files/counting-down.lesson", NULL));
  const AyPuzzle *nim = ay_registry_find("nim", NULL);
  for (int run = 0; run < 2; run++) {
    restart(desk);
    AyProgress *progress = ay_workspace_get_progress(desk->workspace);
    assert_is_the_work(desk, texts, 3);
    g_assert_cmpstr(shown_sim(desk)->tree->title, ==, "Thursday, period 2");
    g_assert_cmpstr(shown_sim(desk)->place->move, ==, "EF");
    assert_holds(shown_sim(desk)->place->marks, "pen");
    assert_votes(start_lesson(desk, "sim"), "2 5 6");
    g_assert_cmpint(ay_learner_solved(progress, nim), ==, 4);
    g_assert_cmpint(ay_learner_grade(progress, nim), ==, AY_GRADE_MEDIUM);

    AyDocument *lesson = ay_test_open_file(desk->workspace, counting, NULL);
    assert_votes(ay_test_lesson(desk->workspace), "10 2 0");
    choose_class(desk, "1f15b465", "8A & friends");
    assert_votes(ay_test_lesson(desk->workspace), "3 5 1");
    choose_class(desk, AY_FIRST_CLASS, "7B Müller");
    ay_workspace_close(desk->workspace, lesson);
  }
}

int main(int argc, char **argv) {
  static const DeskTest tests[] = {{"/two-logins", test_two_logins},
                                   {"/share", test_two_logins_on_a_share},
                                   {"/newer-progress", test_newer_progress_is_left_alone},
                                   {"/portal", test_a_file_from_the_portal_opens_once},
                                   {"/lapsed", test_a_path_that_has_lapsed},
                                   {"/first-release", test_what_the_first_release_stored},
                                   {"/second-release", test_what_the_second_release_stored},
                                   {NULL}};
  return desk_run(argc, argv, tests);
}

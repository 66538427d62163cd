/* Each way in which work could be lost. */
#include "core/native/file.h"
#include "core/record-file.h"
#include "puzzles/registry.h"
#include "session/desk.h"
#include "support/support.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/stat.h>

static void assert_is_the_study(char *given) {
  g_autofree char *text = given;
  assert_holds(text, "Title=Tuesday");
  assert_holds(text, "Line2=1: EF");
  assert_holds(text, "Why is this better?");
}

static guint count_files(const char *folder) {
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  guint count = 0;
  while (entries && g_dir_read_name(entries))
    count++;
  return count;
}

static void test_undo_and_examples_stay_out_of_a_file(Desk *desk, gconstpointer data) {
  ay_test_open_text(desk->workspace, "after-you:sim?points=4&moves=AC");
  AyDocument *study = ay_test_open_file(desk->workspace, desk->file, NULL);
  while (ay_history_can_undo(ay_document_get_history(study)))
    ay_history_undo(ay_document_get_history(study));
  g_assert_false(ay_document_is_modified(study));
  g_assert_true(ay_test_save(ay_test_document(desk->workspace), NULL, NULL));
  assert_is_the_study(ay_test_contents(desk->file));
  ay_match_open_example(ay_test_match(desk->workspace), "points=5", "Five");
  g_assert_null(ay_document_get_file(ay_test_document(desk->workspace)));
  g_assert_cmpuint(count_work(desk->workspace), ==, 1);
}

static void test_restart_and_set_up_keep_the_tree(Desk *desk, gconstpointer data) {
  AyDocument *study = ay_test_open_text(desk->workspace, STUDY);
  ay_match_restart(ay_test_match(desk->workspace));
  g_assert_cmpint(ay_match_get_position(ay_test_match(desk->workspace))->ply, ==, 0);
  assert_is_the_study(ay_record_format(ay_document_get_record(study)));
  ay_test_set(desk->workspace, "points=5");
  g_assert_true(ay_test_document(desk->workspace) != study);
  ay_test_open_text(desk->workspace, "after-you:rope?extra=2");
  ay_test_note(desk->workspace, "A rope's note");
  ay_match_restart(ay_test_match(desk->workspace));
  restart(desk);
  g_autofree char *work = ay_test_work(desk->workspace);
  assert_is_the_study(g_strdup(work));
  assert_holds(work, "points=5");
  assert_holds(work, "A rope's note");
}

static void test_texts_are_undone(Desk *desk, gconstpointer data) {
  AyDocument *study = ay_test_open_file(desk->workspace, desk->file, NULL);
  AyNode *place = ay_document_get_record(study)->place;
  const AyGesture typing = ay_gesture_new();
  ay_history_set_note(ay_document_get_history(study), place, "N", typing);
  ay_history_set_note(ay_document_get_history(study), place, "No", typing);
  ay_history_set_title(ay_document_get_history(study), "Friday", AY_NO_GESTURE);
  g_assert_true(ay_history_play(ay_document_get_history(study), "AC", AY_EDIT_COMPUTER, NULL));
  ay_history_undo(ay_document_get_history(study));
  g_assert_cmpstr(ay_document_get_record(study)->tree->title, ==, "Friday");
  ay_history_undo(ay_document_get_history(study));
  ay_history_undo(ay_document_get_history(study));
  assert_is_the_study(ay_record_format(ay_document_get_record(study)));
  ay_history_redo(ay_document_get_history(study));
  g_assert_cmpstr(place->note, ==, "No");
}

static void test_a_lesson_keeps_notes_and_games(Desk *desk, gconstpointer data) {
  AyRun *run = ay_lesson_run_base(start_lesson(desk, "sim"));
  ay_test_note(desk->workspace, "Ask Tom");
  while (ay_run_get_step(run)->ask != AY_ASK_WIN)
    ay_run_next(run);
  g_autoptr(GPtrArray) moves = ay_position_moves(ay_match_get_position(ay_test_match(desk->workspace)));
  g_assert_true(ay_match_play(ay_test_match(desk->workspace), moves->pdata[0], NULL));
  const guint64 half_played = ay_match_get_position(ay_test_match(desk->workspace))->key;

  restart(desk);
  AyLessonRun *lesson = start_lesson(desk, "sim");
  g_assert_cmpuint(ay_match_get_position(ay_test_match(desk->workspace))->key, ==, half_played);
  while (ay_lesson_run_can_go_back(lesson))
    ay_lesson_run_back(lesson);
  g_assert_cmpstr(ay_match_get_record(ay_test_match(desk->workspace))->place->note, ==, "Ask Tom");
  g_assert_cmpuint(count_work(desk->workspace), ==, 1);
}

static void test_a_title_keeps_its_moves(Desk *desk, gconstpointer data) {
  AyDocument *game =
      ay_test_open_text(desk->workspace, "after-you:sim?points=5&player2=person&moves=AB CD AC");
  ay_history_set_title(ay_document_get_history(game), "Three moves", AY_NO_GESTURE);
  ay_test_set(desk->workspace, "points=6");
  restart(desk);
  g_autofree char *work = ay_test_work(desk->workspace);
  assert_holds(work, "AB CD AC");
}

static void test_a_note_keeps_its_values(Desk *desk, gconstpointer data) {
  AyDocument *rope = ay_test_open_text(desk->workspace, "after-you:rope?extra=7");
  ay_test_note(desk->workspace, "About seven metres");
  ay_match_restart(ay_test_match(desk->workspace));
  g_assert_true(ay_test_document(desk->workspace) != rope);
  g_autofree char *text = ay_test_text(rope);
  assert_holds(text, "extra=7");
  assert_holds(text, "About seven metres");
}

static void test_closing_the_last_copy_asks(Desk *desk, gconstpointer data) {
  AyDocument *study = ay_test_open_file(desk->workspace, desk->file, NULL);
  put(desk->file, STUDY);
  g_assert_false(ay_test_would_ask(study));
  g_assert_true(g_file_delete(desk->file, NULL, NULL));
  g_assert_true(ay_test_would_ask(study));
  g_assert_true(ay_test_save(study, NULL, NULL));
  g_assert_false(ay_test_would_ask(study));
  put(desk->file, "Something else");
  g_assert_true(ay_test_would_ask(study));
}

static void test_too_many_marks_are_refused(Desk *desk, gconstpointer data) {
  g_autoptr(GString) text = g_string_new(STUDY "[Marks]\n3=pen @");
  g_autoptr(GError) error = NULL;
  while (text->len < AY_MAX_MARKS_BYTES + 1000)
    g_string_append(text, " 0.5,0.5");
  g_assert_null(ay_open_text(text->str, NULL, &error));
  assert_holds(error->message, "marks");
}

static void count_cb(gpointer count) {
  ++*(int *)count;
}

static void test_only_changes_are_notified(Desk *desk, gconstpointer data) {
  AyDocument *study = ay_test_open_file(desk->workspace, desk->file, NULL);
  int count = 0;
  g_signal_connect_swapped(study, "notify", G_CALLBACK(count_cb), &count);
  ay_test_note(desk->workspace, "One. ");
  ay_test_note(desk->workspace, "Two. ");
  g_assert_cmpint(count, ==, 2); /* "modified" and "status" */
  g_signal_handlers_disconnect_by_data(study, &count);
}

static void test_a_change_on_disk_is_a_conflict(Desk *desk, gconstpointer data) {
  g_autoptr(GError) error = NULL;
  ay_test_open_file(desk->workspace, desk->file, NULL);
  ay_test_note(desk->workspace, "Mine. ");
  restart(desk);
  put(desk->file, STUDY "0=Theirs\n");
  AyDocument *mine = ay_test_open_file(desk->workspace, desk->file, NULL);
  g_assert_false(ay_test_save(mine, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_autofree char *text = ay_test_contents(desk->file);
  g_assert_cmpstr(text, ==, STUDY "0=Theirs\n");
  AyDocument *theirs = ay_test_open_file(desk->workspace, desk->file, mine);
  g_assert_cmpstr(ay_document_get_record(theirs)->tree->root->note, ==, "Theirs");
  g_assert_cmpuint(count_work(desk->workspace), ==, 1);
  g_assert_true(ay_test_flush(desk->workspace, NULL));
}

static void test_a_saved_document_follows_its_file(Desk *desk, gconstpointer data) {
  AyDocument *stale = ay_test_open_file(desk->workspace, desk->file, NULL);
  put(desk->file, STUDY "0=Edited at home\n");
  ay_check_file(desk->workspace, stale);
  while (!ay_match_get_record(ay_test_match(desk->workspace))->tree->root->note)
    g_main_context_iteration(NULL, TRUE);
  g_assert_true(g_file_delete(desk->file, NULL, NULL));
  ay_check_file(desk->workspace, ay_test_document(desk->workspace));
  while (!ay_document_has_unsaved_work(ay_test_document(desk->workspace)))
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpuint(count_work(desk->workspace), ==, 1);
}

static void test_modes_links_and_pipes_are_kept(Desk *desk, gconstpointer data) {
  AyDocument *document = ay_test_open_text(desk->workspace, "after-you:nim");
  g_autoptr(GFile) link = file_named("link"), pipe = file_named("pipe");
  g_autoptr(GError) error = NULL;
  const char *path = g_file_peek_path(desk->file);
  GStatBuf status;
  g_chmod(path, 0444);
  g_assert_false(ay_test_save(document, desk->file, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_READ_ONLY);
  assert_is_the_study(ay_test_contents(desk->file));

  g_chmod(path, 0600);
  g_assert_true(g_file_make_symbolic_link(link, "study.afteryou", NULL, NULL));
  g_assert_true(ay_test_save(document, link, NULL));
  g_assert_true(ay_test_save(document, NULL, NULL));
  g_autofree char *text = ay_test_contents(desk->file);
  assert_holds(text, "Puzzle=nim");
  g_assert_true(g_file_test(g_file_peek_path(link), G_FILE_TEST_IS_SYMLINK));
  g_assert_true(g_stat(path, &status) == 0 && (status.st_mode & 0777) == 0600);

  char start[sizeof "[After You]"] = "";
  g_assert_cmpint(mkfifo(g_file_peek_path(pipe), 0600), ==, 0);
  const int reader = open(g_file_peek_path(pipe), O_RDWR);
  g_assert_true(ay_test_save(document, pipe, NULL));
  g_assert_true(g_stat(g_file_peek_path(pipe), &status) == 0 && S_ISFIFO(status.st_mode));
  g_assert_cmpint(read(reader, start, sizeof start - 1), >, 0);
  g_assert_cmpstr(start, ==, "[After You]");
  close(reader);
}

static void test_a_place_without_a_path(Desk *desk, gconstpointer data) {
  g_autoptr(GFile) remote = g_file_new_for_uri("resource:///nowhere/study.afteryou");
  g_autoptr(GError) error = NULL;
  g_assert_null(g_file_peek_path(remote));
  g_assert_false(ay_test_save(ay_test_open_text(desk->workspace, STUDY), remote, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
}

static void test_a_full_disk(Desk *desk, gconstpointer data) {
  AyDocument *study = ay_test_open_file(desk->workspace, desk->file, NULL);
  g_autoptr(GFile) link = file_named("link"), fresh = file_named("fresh");
  g_assert_true(g_file_make_symbolic_link(link, "study.afteryou", NULL, NULL));
  g_autoptr(GFile) twin = file_named("twin");
  g_assert_cmpint(linkat(AT_FDCWD, g_file_peek_path(desk->file), AT_FDCWD, g_file_peek_path(twin), 0), ==, 0);
  const guint files = count_files(g_get_home_dir());
  ay_test_note(desk->workspace, "More. ");
  ay_test_fill_disk(TRUE);
  const gboolean drafted = ay_test_flush(desk->workspace, NULL);
  const gboolean saved =
      ay_test_save(study, NULL, NULL) || ay_test_save(study, link, NULL) || ay_test_save(study, fresh, NULL);
  ay_test_fill_disk(FALSE);
  g_assert_false(drafted || saved);
  g_autofree char *text = ay_test_contents(desk->file);
  g_assert_cmpstr(text, ==, STUDY);
  g_assert_cmpuint(count_files(g_get_home_dir()), ==, files);
  g_assert_false(ay_test_flush(desk->workspace, NULL)); /* the failed save still stands */
  g_assert_true(ay_test_save(study, NULL, NULL));
  g_assert_true(ay_test_flush(desk->workspace, NULL));
}

static void test_no_drafts_pile_up(Desk *desk, gconstpointer data) {
  g_autofree char *drafts = g_build_filename(desk->folder, "drafts", "1", NULL);
  for (int start = 10; start < 20; start++) {
    g_autofree char *link = g_strdup_printf("after-you:nim?start=%d", start);
    ay_test_open_text(desk->workspace, link);
    g_assert_true(ay_test_flush(desk->workspace, NULL));
  }
  ay_test_note(desk->workspace, "Soon closed");
  ay_workspace_close(desk->workspace, ay_test_document(desk->workspace));
  restart(desk);
  g_assert_cmpuint(count_work(desk->workspace), ==, 0);
  g_assert_cmpuint(count_files(drafts), ==, 2); /* the lock, and the page's document */
}

static void test_too_large_to_open_again(Desk *desk, gconstpointer data) {
  AyDocument *study = ay_test_open_file(desk->workspace, desk->file, NULL);
  g_autofree char *note = g_strnfill(AY_MAX_TEXT_BYTES, 'x');
  g_autoptr(GError) error = NULL;
  ay_test_note(desk->workspace, note);
  g_assert_false(ay_test_save(study, NULL, &error));
  assert_holds(error->message, "16 MB");
  assert_is_the_study(ay_test_contents(desk->file));
  restart(desk);
  g_autofree char *work = ay_test_work(desk->workspace);
  g_assert_cmpuint(strlen(work), >, AY_MAX_TEXT_BYTES);
}

static void test_everything_is_finalized(Desk *desk, gconstpointer data) {
  gpointer objects[] = {ay_test_open_file(desk->workspace, desk->file, NULL),
                        ay_workspace_get_page(desk->workspace), desk->workspace};
  start_lesson(desk, "sim");
  for (gsize i = 0; i < G_N_ELEMENTS(objects); i++)
    g_object_add_weak_pointer(objects[i], &objects[i]);
  restart(desk);
  for (gsize i = 0; i < G_N_ELEMENTS(objects); i++)
    g_assert_null(objects[i]);
}

int main(int argc, char **argv) {
  static const DeskTest tests[] = {{"/undo-then-save", test_undo_and_examples_stay_out_of_a_file},
                                   {"/restart-and-set-up", test_restart_and_set_up_keep_the_tree},
                                   {"/texts-are-undone", test_texts_are_undone},
                                   {"/lesson", test_a_lesson_keeps_notes_and_games},
                                   {"/conflict", test_a_change_on_disk_is_a_conflict},
                                   {"/follows-its-file", test_a_saved_document_follows_its_file},
                                   {"/modes-links-pipes", test_modes_links_and_pipes_are_kept},
                                   {"/no-path", test_a_place_without_a_path},
                                   {"/full-disk", test_a_full_disk},
                                   {"/title", test_a_title_keeps_its_moves},
                                   {"/values", test_a_note_keeps_its_values},
                                   {"/last-copy", test_closing_the_last_copy_asks},
                                   {"/marks", test_too_many_marks_are_refused},
                                   {"/notified", test_only_changes_are_notified},
                                   {"/no-pile", test_no_drafts_pile_up},
                                   {"/too-large", test_too_large_to_open_again},

                                   {"/finalized", test_everything_is_finalized},
                                   {NULL}};
  return desk_run(argc, argv, tests);
}

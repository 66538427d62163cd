/* Each way in which work could be lost, and what the first release stored. */
#include "core/native/file.h"
#include "core/record-file.h"
#include "puzzles/registry.h"
#include "session/fixture.h"
#include "support/support.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/stat.h>

#define STUDY                                                                                                \
  "[After You]\nVersion=1\nPuzzle=sim\nTitle=Tuesday\nPlace=3\n[Parameters]\nplayer2=person\n"               \
  "[Moves]\nLine1=0: AB CD\nLine2=1: EF\n[Notes]\n3=Why is this better?\n"
#define assert_holds(text, part) g_assert_nonnull(strstr(text, part))

typedef struct {
  char *folder;
  GFile *file; /* holds STUDY */
  AyWorkspace *workspace;
} Desk;

static GFile *file_named(const char *name) {
  return g_file_new_build_filename(g_get_home_dir(), name, NULL);
}

static void put(GFile *file, const char *text) {
  g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
}

static void set_up(Desk *desk, gconstpointer data) {
  g_mkdir_with_parents(g_get_home_dir(), 0700);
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

static void restart(Desk *desk) {
  desk->workspace = ay_test_restart(desk->workspace, desk->folder);
}

static guint count_work(AyWorkspace *workspace) {
  return g_list_model_get_n_items(ay_workspace_get_work(workspace));
}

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
  while (ay_document_can_undo(study))
    ay_document_undo(study);
  g_assert_false(ay_document_is_modified(study));
  g_assert_true(ay_test_save(ay_test_document(desk->workspace), NULL, NULL));
  assert_is_the_study(ay_test_contents(desk->file));
  ay_session_open_example(ay_test_session(desk->workspace), "points=5", "Five");
  g_assert_null(ay_document_get_file(ay_test_document(desk->workspace)));
  g_assert_cmpuint(count_work(desk->workspace), ==, 1);
}

static void test_restart_and_set_up_keep_the_tree(Desk *desk, gconstpointer data) {
  AyDocument *study = ay_test_open_text(desk->workspace, STUDY);
  ay_session_restart(ay_test_session(desk->workspace));
  g_assert_cmpint(ay_session_get_position(ay_test_session(desk->workspace))->ply, ==, 0);
  assert_is_the_study(ay_record_format(ay_document_get_record(study)));
  ay_test_set(desk->workspace, "points=5");
  g_assert_true(ay_test_document(desk->workspace) != study);
  ay_test_open_text(desk->workspace, "after-you:rope?extra=2");
  ay_test_note(desk->workspace, "A rope's note");
  ay_session_restart(ay_test_session(desk->workspace));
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
  ay_document_set_note(study, place, "N", typing);
  ay_document_set_note(study, place, "No", typing);
  ay_document_set_title(study, "Friday", AY_NO_GESTURE);
  g_assert_true(ay_document_play(study, "AC", AY_STEP_COMPUTER, NULL));
  ay_document_undo(study);
  g_assert_cmpstr(ay_document_get_record(study)->tree->title, ==, "Friday");
  ay_document_undo(study);
  ay_document_undo(study);
  assert_is_the_study(ay_record_format(ay_document_get_record(study)));
  ay_document_redo(study);
  g_assert_cmpstr(place->note, ==, "No");
}

static AyLessonPlayer *start_lesson(Desk *desk, const char *id) {
  ay_workspace_go_to(desk->workspace, ay_registry_find(id, NULL));
  ay_page_set_mode(ay_workspace_get_page(desk->workspace), AY_MODE_LESSON);
  return ay_page_get_player(ay_workspace_get_page(desk->workspace));
}

static void test_a_lesson_keeps_notes_and_games(Desk *desk, gconstpointer data) {
  AyLessonPlayer *player = start_lesson(desk, "sim");
  ay_test_note(desk->workspace, "Ask Tom");
  while (ay_lesson_player_get_step(player)->ask != AY_ASK_WIN)
    ay_lesson_player_next(player);
  g_autoptr(GPtrArray) moves = ay_position_moves(ay_session_get_position(ay_test_session(desk->workspace)));
  g_assert_true(ay_session_play(ay_test_session(desk->workspace), moves->pdata[0], NULL));
  const guint64 half_played = ay_session_get_position(ay_test_session(desk->workspace))->key;
  restart(desk);
  player = start_lesson(desk, "sim");
  g_assert_cmpuint(ay_session_get_position(ay_test_session(desk->workspace))->key, ==, half_played);
  while (ay_lesson_player_can_go_back(player))
    ay_lesson_player_back(player);
  g_assert_cmpstr(ay_session_get_record(ay_test_session(desk->workspace))->place->note, ==, "Ask Tom");
  g_assert_cmpuint(count_work(desk->workspace), ==, 1);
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
  while (!ay_session_get_record(ay_test_session(desk->workspace))->tree->root->note)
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

static void test_two_logins(Desk *desk, gconstpointer data) {
  Desk other = {desk->folder, NULL, ay_test_start(desk->folder)};
  Desk *const both[] = {desk, &other};
  for (int i = 0; i < 2; i++) {
    ay_test_open_text(both[i]->workspace, "after-you:sim");
    ay_test_note(both[i]->workspace, i ? "Second login" : "First login");
    ay_lesson_player_vote(start_lesson(both[i], i ? "nim" : "hex"), 1, TRUE);
    g_assert_true(ay_test_flush(both[i]->workspace, NULL));
  }
  ay_test_kill(other.workspace);
  restart(desk);
  g_autofree char *work = ay_test_work(desk->workspace);
  assert_holds(work, "First login");
  assert_holds(work, "Second login");
  for (int i = 0; i < 2; i++) {
    g_autoptr(GArray) votes = ay_lesson_player_get_votes(start_lesson(desk, i ? "nim" : "hex"));
    g_assert_cmpuint(votes->len, ==, 1);
  }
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

static void test_what_the_first_release_stored(Desk *desk, gconstpointer data) {
  static const char *const names[] = {"autosave/chess.afteryou",
                                      "autosave/hex.afteryou",
                                      "autosave/pizza.afteryou",
                                      "autosave/rope.afteryou",
                                      "autosave/sim.afteryou",
                                      "replaced/hex-ab462798.afteryou",
                                      "progress.ini"};
  g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)ay_record_free);
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(GFile) from =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "data/released/1.0.0", names[i], NULL));
    g_autoptr(GFile) to = g_file_new_build_filename(desk->folder, names[i], NULL),
                     folder = g_file_get_parent(to);
    g_autofree char *text = ay_test_contents(from);
    g_file_make_directory_with_parents(folder, NULL, NULL);
    put(to, text);
    if (ay_record_recognise(text))
      g_ptr_array_add(records, ay_record_parse(text, ay_registry_find, NULL));
  }
  for (int run = 0; run < 2; run++) {
    restart(desk);
    g_autofree char *work = ay_test_work(desk->workspace);
    g_assert_cmpuint(count_work(desk->workspace), ==, 6);
    for (guint i = 0; i < records->len; i++) {
      g_autofree char *whole = ay_record_format(records->pdata[i]);
      assert_holds(work, whole);
    }
    AyLessonPlayer *player = start_lesson(desk, "sim");
    g_autoptr(GArray) votes = ay_lesson_player_get_votes(player);
    g_assert_cmpint(ay_lesson_player_get_count(player), ==, 2);
    g_assert_cmpuint(votes->len, ==, 5 + 2 + 10);
    const AyRecord *sim =
        ay_document_get_record(ay_workspace_get_shown(desk->workspace, ay_registry_find("sim", NULL)));
    g_assert_cmpstr(sim->tree->title, ==, "Tuesday, period 3");
    g_assert_cmpstr(sim->place->note, ==, "Why is this better?");
  }
}

static void test_everything_is_finalized(Desk *desk, gconstpointer data) {
  gpointer objects[] = {ay_test_open_file(desk->workspace, desk->file, NULL),
                        ay_test_session(desk->workspace), start_lesson(desk, "nim"),
                        ay_workspace_get_page(desk->workspace), desk->workspace};
  for (gsize i = 0; i < G_N_ELEMENTS(objects); i++)
    g_object_add_weak_pointer(objects[i], &objects[i]);
  restart(desk);
  for (gsize i = 0; i < G_N_ELEMENTS(objects); i++)
    g_assert_null(objects[i]);
}

int main(int argc, char **argv) {
  static const struct {
    const char *path;
    void (*run)(Desk *desk, gconstpointer data);
  } tests[] = {{"/undo-then-save", test_undo_and_examples_stay_out_of_a_file},
               {"/restart-and-set-up", test_restart_and_set_up_keep_the_tree},
               {"/texts-are-undone", test_texts_are_undone},
               {"/lesson", test_a_lesson_keeps_notes_and_games},
               {"/conflict", test_a_change_on_disk_is_a_conflict},
               {"/follows-its-file", test_a_saved_document_follows_its_file},
               {"/modes-links-pipes", test_modes_links_and_pipes_are_kept},
               {"/no-path", test_a_place_without_a_path},
               {"/full-disk", test_a_full_disk},
               {"/two-logins", test_two_logins},
               {"/no-pile", test_no_drafts_pile_up},
               {"/too-large", test_too_large_to_open_again},
               {"/released", test_what_the_first_release_stored},
               {"/finalized", test_everything_is_finalized}};
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(tests); i++)
    g_test_add(tests[i].path, Desk, NULL, set_up, tests[i].run, tear_down);
  return g_test_run();
}

#include "session/fixture.h"

#include "core/record-file.h"

#include <signal.h>
#include <sys/resource.h>

enum {
  BYTES_LEFT_ON_A_FULL_DISK = 20
};

static void store_cb(GObject *source, GAsyncResult *result, gpointer slot) {
  *(GAsyncResult **)slot = g_object_ref(result);
}

static GAsyncResult *await(GAsyncResult *const *slot) {
  while (!*slot)
    g_main_context_iteration(NULL, TRUE);
  return *slot;
}

AyWorkspace *ay_test_try_start(const char *folder, GError **error) {
  AyWorkspace *workspace = ay_workspace_new(folder);
  g_autoptr(GAsyncResult) result = NULL;
  ay_workspace_load_async(workspace, store_cb, &result);
  ay_workspace_load_finish(workspace, await(&result), error);
  return workspace;
}

AyWorkspace *ay_test_start(const char *folder) {
  g_autoptr(GError) error = NULL;
  AyWorkspace *workspace = ay_test_try_start(folder, &error);
  g_assert_no_error(error);
  return workspace;
}

static int count_locks(void) {
  g_autoptr(GDir) descriptors = g_dir_open("/proc/self/fd", 0, NULL);
  int count = 0;
  for (const char *name; (name = g_dir_read_name(descriptors));) {
    g_autofree char *link = g_build_filename("/proc/self/fd", name, NULL),
                    *path = g_file_read_link(link, NULL);
    count += path && strstr(path, "/drafts/") && g_str_has_suffix(path, "/lock");
  }
  return count;
}

/* A write that has begun holds the lock a little longer, which no real process could after its death. */
void ay_test_kill(AyWorkspace *workspace) {
  const int locks = count_locks();
  g_object_unref(workspace);
  while (locks > 0 && count_locks() == locks)
    g_main_context_iteration(NULL, FALSE);
}

gboolean ay_test_flush(AyWorkspace *workspace, GError **error) {
  g_autoptr(GAsyncResult) result = NULL;
  ay_workspace_flush_async(workspace, store_cb, &result);
  return ay_workspace_flush_finish(workspace, await(&result), error);
}

AyWorkspace *ay_test_restart(AyWorkspace *workspace, const char *folder) {
  ay_test_flush(workspace, NULL);
  ay_test_kill(workspace);
  return ay_test_start(folder);
}

static AyDocument *show_only(AyWorkspace *workspace, AyCollection *documents, const GError *error) {
  g_assert_no_error(error);
  g_assert_cmpuint(documents->documents->len, ==, 1);
  AyDocument *document = ay_collection_first(documents);
  if (AY_IS_LESSON_DOCUMENT(document))
    ay_workspace_follow(workspace, AY_LESSON_DOCUMENT(document));
  else
    ay_workspace_show(workspace, document);
  ay_collection_unref(documents);
  return document;
}

AyDocument *ay_test_open_text(AyWorkspace *workspace, const char *text) {
  GError *error = NULL;
  AyCollection *documents = ay_open_text(text, NULL, &error);
  return show_only(workspace, documents, error);
}

AyDocument *ay_test_open_file(AyWorkspace *workspace, GFile *file, AyDocument *reloaded) {
  g_autoptr(GAsyncResult) result = NULL;
  GError *error = NULL;
  ay_open_file_async(workspace, file, NULL, reloaded, store_cb, &result);
  AyCollection *documents = ay_open_file_finish(workspace, await(&result), &error);
  return show_only(workspace, documents, error);
}

gboolean ay_test_save(AyDocument *document, GFile *file, GError **error) {
  g_autoptr(GAsyncResult) result = NULL;
  ay_document_save_async(document, file, store_cb, &result);
  return ay_document_save_finish(document, await(&result), error);
}

gboolean ay_test_would_ask(AyDocument *document) {
  g_autoptr(GAsyncResult) result = NULL;
  ay_confirm_saved_async(document, store_cb, &result);
  await(&result);
  return ay_document_has_unsaved_work(document);
}

AyLessonRun *ay_test_lesson(AyWorkspace *workspace) {
  return ay_run_as_lesson(ay_page_get_run(ay_workspace_get_page(workspace)));
}

AyMatch *ay_test_match(AyWorkspace *workspace) {
  return ay_page_get_match(ay_workspace_get_page(workspace));
}

AyDocument *ay_test_document(AyWorkspace *workspace) {
  return ay_workspace_get_current(workspace);
}

void ay_test_set(AyWorkspace *workspace, const char *setting) {
  g_assert_true(ay_match_set(ay_test_match(workspace), (const char *const[]){setting, NULL},
                             AY_NOTATION_PLAIN, AY_NO_GESTURE, NULL));
}

void ay_test_note(AyWorkspace *workspace, const char *text) {
  AyDocument *document = ay_test_document(workspace);
  AyNode *place = ay_document_get_record(document)->place;
  g_autofree char *note = g_strconcat(text, place->note, NULL);
  ay_history_set_note(ay_document_get_history(document), place, note, AY_NO_GESTURE);
}

char *ay_test_text(AyDocument *document) {
  const AyRecord *record = ay_document_get_record(document);
  return record ? ay_record_format(record)
                : g_strdup(ay_lesson_document_get_text(AY_LESSON_DOCUMENT(document)));
}

char *ay_test_work(AyWorkspace *workspace) {
  GString *all = g_string_new(NULL);
  for (guint i = 0; i < g_list_model_get_n_items(ay_workspace_get_work(workspace)); i++) {
    g_autoptr(AyDocument) document = g_list_model_get_item(ay_workspace_get_work(workspace), i);
    g_autofree char *text = ay_test_text(document);
    g_string_append(all, text);
  }
  return g_string_free(all, FALSE);
}

char *ay_test_contents(GFile *file) {
  char *text = NULL;
  return g_file_load_contents(file, NULL, &text, NULL, NULL, NULL) ? text : g_strdup("");
}

void ay_test_fill_disk(gboolean full) {
  struct rlimit limit;
  getrlimit(RLIMIT_FSIZE, &limit);
  limit.rlim_cur = full ? BYTES_LEFT_ON_A_FULL_DISK : limit.rlim_max;
  signal(SIGXFSZ, SIG_IGN);
  g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &limit), ==, 0);
}

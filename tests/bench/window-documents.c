/* Opens a file in the window, and saves it again. */
#include "bench/window.h"

#include "session/opening.h"

#include <stdio.h>
#include <time.h>

static void keep_result_cb(GObject *source, GAsyncResult *result, gpointer kept) {
  *(GAsyncResult **)kept = g_object_ref(result);
}

static GAsyncResult *await(GAsyncResult **kept) {
  while (!*kept)
    g_main_context_iteration(NULL, TRUE);
  return g_steal_pointer(kept);
}

static void open_and_save(const Bench *bench, GFile *file) {
  GAsyncResult *kept = NULL;
  g_autoptr(GError) error = NULL;
  ay_open_file_async(bench->workspace, file, NULL, NULL, keep_result_cb, &kept);
  g_autoptr(GAsyncResult) opened = await(&kept);
  g_autoptr(AyCollection) collection = ay_open_file_finish(bench->workspace, opened, &error);
  g_assert_no_error(error);
  AyDocument *document = ay_collection_first(collection);
  ay_workspace_show(bench->workspace, document);
  bench_run_for(300);
  ay_document_save_async(document, NULL, keep_result_cb, &kept);
  g_autoptr(GAsyncResult) saved = await(&kept);
  ay_document_save_finish(document, saved, &error);
  g_assert_no_error(error);
  ay_workspace_flush_async(bench->workspace, keep_result_cb, &kept);
  g_autoptr(GAsyncResult) flushed = await(&kept);
  ay_workspace_flush_finish(bench->workspace, flushed, &error);
  g_assert_no_error(error);
}

void bench_document(const Bench *bench, const char *path) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  /* The first visit to a page builds its widgets, whatever the document. */
  bench_open(bench, "nim", AY_SHOW_NOTHING);
  bench_run_for(300);
  const clock_t began = clock();
  open_and_save(bench, file);
  printf("%f\n", (double)(clock() - began) / CLOCKS_PER_SEC);
}

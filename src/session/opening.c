#include "session/opening.h"

#include "core/file.h"
#include "core/record-file.h"
#include "puzzles/registry.h"

/* Save writes back only to our own format, so that it never spoils another program's file. */
static AyDocument *new_document(AyRecord *record, gboolean is_ours, GFile *file, const char *tag) {
  if (file && is_ours)
    return ay_document_new_for_file(record, file, tag);
  g_autofree char *name = file ? ay_file_name(file) : NULL;
  AyDocument *document = ay_document_new(record, file ? AY_ORIGIN_USER : AY_ORIGIN_EXAMPLE, name);
  if (!file && (record->tree->title || ay_record_is_annotated(record)))
    ay_document_mark_unsaved(document); /* the clipboard may have held the only copy */
  return document;
}

static GPtrArray *read_documents(const char *text, GFile *file, const char *tag, GError **error) {
  g_autoptr(GPtrArray) records = ay_registry_read(text, error);
  for (guint i = 0; records && i < records->len; i++)
    if (!ay_position_fits_screen(ay_record_position(records->pdata[i]), error))
      return NULL;
  if (!records)
    return NULL;
  const gboolean is_ours = ay_record_recognise(text);
  GPtrArray *documents = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = 0; i < records->len; i++)
    g_ptr_array_add(documents, new_document(ay_record_copy(records->pdata[i]), is_ours, file, tag));
  return documents;
}

GPtrArray *ay_open_text(const char *text, GError **error) {
  return read_documents(text, NULL, NULL, error);
}

static void read_in_thread(GTask *task, gpointer source, gpointer file, GCancellable *cancellable) {
  GError *error = NULL;
  g_autofree char *tag = NULL, *text = ay_file_load(file, &tag, &error);
  GPtrArray *documents = text ? read_documents(text, file, tag, &error) : NULL;
  if (documents)
    g_task_return_pointer(task, documents, (GDestroyNotify)g_ptr_array_unref);
  else
    g_task_return_error(task, error);
}

static void read_async(GFile *file, GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GTask) task = g_task_new(NULL, NULL, callback, data);
  g_task_set_task_data(task, g_object_ref(file), g_object_unref);
  g_task_run_in_thread(task, read_in_thread);
}

static gboolean is_outdated_by(AyDocument *open, AyDocument *read) {
  return !ay_document_is_modified(open) && !ay_document_is_saving(open) &&
         g_strcmp0(ay_document_get_tag(open), ay_document_get_tag(read)) != 0;
}

static void opened_cb(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GTask) task = data;
  AyWorkspace *workspace = g_task_get_source_object(task);
  GError *error = NULL;
  GPtrArray *documents = g_task_propagate_pointer(G_TASK(result), &error);
  if (!documents) {
    g_task_return_error(task, error);
    return;
  }
  if (g_task_get_task_data(task))
    ay_workspace_close(workspace, g_task_get_task_data(task));
  AyDocument *open = ay_workspace_find_file(workspace, g_task_get_task_data(G_TASK(result)));
  if (open && is_outdated_by(open, documents->pdata[0])) {
    ay_workspace_close(workspace, open);
  } else if (open) {
    g_ptr_array_set_size(documents, 0);
    g_ptr_array_add(documents, g_object_ref(open));
  }
  g_task_return_pointer(task, documents, (GDestroyNotify)g_ptr_array_unref);
}

void ay_open_file_async(AyWorkspace *workspace, GFile *file, AyDocument *reloaded,
                        GAsyncReadyCallback callback, gpointer data) {
  GTask *task = g_task_new(workspace, NULL, callback, data);
  g_task_set_source_tag(task, ay_open_file_async);
  if (reloaded)
    g_task_set_task_data(task, g_object_ref(reloaded), g_object_unref);
  read_async(file, opened_cb, task);
}

GPtrArray *ay_open_file_finish(AyWorkspace *workspace, GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}

typedef struct {
  AyWorkspace *workspace;
  AyDocument *document;
  char *tag; /* the document's, when the check began */
} Check;

static void checked_cb(GObject *source, GAsyncResult *result, gpointer data) {
  g_autofree Check *check = data;
  g_autoptr(AyWorkspace) workspace = check->workspace;
  g_autoptr(AyDocument) document = check->document;
  g_autofree char *tag = check->tag;
  g_autoptr(GPtrArray) found = g_task_propagate_pointer(G_TASK(result), NULL);
  AyDocument *read = found && ay_document_get_file(found->pdata[0]) ? found->pdata[0] : NULL;
  if (g_strcmp0(tag, ay_document_get_tag(document)) != 0 || (read && !is_outdated_by(document, read)))
    return;
  AyPage *page = ay_workspace_get_page(workspace);
  if (read && page && ay_page_get_mode(page) == AY_MODE_EXPLORE &&
      ay_page_get_puzzle(page) == ay_document_get_record(read)->puzzle &&
      ay_session_get_document(ay_view_get_session(ay_page_get_view(page))) == document) {
    ay_workspace_show(workspace, read);
    ay_workspace_close(workspace, document);
  } else if (!read || ay_document_get_record(read)->puzzle != ay_document_get_record(document)->puzzle) {
    ay_document_mark_unsaved(document);
  }
}

void ay_check_file(AyWorkspace *workspace, AyDocument *document) {
  if (!ay_document_get_file(document) || ay_document_is_modified(document))
    return;
  Check *check = g_new(Check, 1);
  *check = (Check){g_object_ref(workspace), g_object_ref(document), g_strdup(ay_document_get_tag(document))};
  read_async(ay_document_get_file(document), checked_cb, check);
}

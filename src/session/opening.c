#include "session/opening.h"

#include "core/native/file.h"
#include "puzzles/registry.h"

typedef struct {
  GFile *file;
  const char *encoding;
} Source;

static AyCollection *collect(const AyReading *reading, GFile *file, const char *tag, GError **error) {
  for (guint i = 0; reading && i < reading->records->len; i++)
    if (reading->records->pdata[i] &&
        !ay_position_fits_screen(ay_record_position(reading->records->pdata[i]), error))
      return NULL;
  return reading ? ay_collection_new(reading, file, tag) : NULL;
}

static AyCollection *read_text(const char *text, GFile *file, const char *tag, GError **error) {
  if (ay_lesson_recognise(text) && strlen(text) <= AY_MAX_TEXT_BYTES) {
    AyDocument *lesson = ay_document_new_for_lesson(text, file, tag, error);
    return lesson ? ay_collection_new_for_lesson(lesson) : NULL;
  }
  g_autoptr(AyReading) reading = ay_registry_read(text, error);
  return collect(reading, file, tag, error);
}

static AyReading *read_as_moves(const char *text, const AyRecord *beside) {
  g_autoptr(AyPosition) end =
      beside && strlen(text) <= AY_MAX_TEXT_BYTES
          ? ay_position_play_all(ay_record_position_at(beside, beside->tree->root), text, NULL)
          : NULL;
  AyReading *reading = end && end->parent ? ay_reading_new() : NULL;
  if (reading)
    ay_reading_add(reading, ay_record_new(end), NULL, NULL);
  return reading;
}

AyCollection *ay_open_text(const char *text, const AyRecord *beside, GError **error) {
  g_autoptr(AyReading) reading = read_as_moves(text, beside);
  return reading ? collect(reading, NULL, NULL, error) : read_text(text, NULL, NULL, error);
}

/* A file in another encoding gets no tag, since saving would turn it into UTF-8. */
static void read_in_thread(GTask *task, gpointer object, gpointer data, GCancellable *cancellable) {
  const Source *source = data;
  GError *error = NULL;
  g_autofree char *tag = NULL, *text = ay_file_load(source->file, source->encoding,
                                                    source->encoding ? NULL : &tag, &error);
  AyCollection *collection = text ? read_text(text, source->file, tag, &error) : NULL;
  if (collection)
    g_task_return_pointer(task, collection, (GDestroyNotify)ay_collection_unref);
  else
    g_task_return_error(task, error);
}

static void free_source(gpointer source) {
  g_object_unref(((Source *)source)->file);
  g_free(source);
}

static void read_async(GFile *file, const char *encoding, GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GTask) task = g_task_new(NULL, NULL, callback, data);
  g_task_set_task_data(task, g_memdup2(&(Source){g_object_ref(file), encoding}, sizeof(Source)), free_source);
  g_task_run_in_thread(task, read_in_thread);
}

static gboolean is_outdated_by(AyDocument *open, AyDocument *read) {
  return !ay_document_is_modified(open) && !ay_document_is_saving(open) &&
         g_strcmp0(ay_document_get_tag(open), ay_document_get_tag(read)) != 0;
}

static void opened_cb(GObject *object, GAsyncResult *result, gpointer data) {
  g_autoptr(GTask) task = data;
  AyWorkspace *workspace = g_task_get_source_object(task);
  const Source *source = g_task_get_task_data(G_TASK(result));
  GError *error = NULL;
  AyCollection *collection = g_task_propagate_pointer(G_TASK(result), &error);
  if (!collection) {
    g_task_return_error(task, error);
    return;
  }
  if (g_task_get_task_data(task))
    ay_workspace_close(workspace, g_task_get_task_data(task));
  AyDocument **read = (AyDocument **)collection->documents->pdata;
  AyDocument *open = collection->documents->len == 1 ? ay_workspace_find_file(workspace, source->file) : NULL;
  if (open && is_outdated_by(open, *read))
    ay_workspace_close(workspace, open);
  else if (open)
    g_set_object(read, open);
  g_task_return_pointer(task, collection, (GDestroyNotify)ay_collection_unref);
}

void ay_open_file_async(AyWorkspace *workspace, GFile *file, const char *encoding, AyDocument *reloaded,
                        GAsyncReadyCallback callback, gpointer data) {
  GTask *task = g_task_new(workspace, NULL, callback, data);
  g_task_set_source_tag(task, ay_open_file_async);
  if (reloaded)
    g_task_set_task_data(task, g_object_ref(reloaded), g_object_unref);
  read_async(file, encoding, opened_cb, task);
}

AyCollection *ay_open_file_finish(AyWorkspace *workspace, GAsyncResult *result, GError **error) {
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
  g_autoptr(AyCollection) found = g_task_propagate_pointer(G_TASK(result), NULL);
  AyDocument *first = found ? ay_collection_first(found) : NULL;
  AyDocument *read = first && ay_document_get_file(first) ? first : NULL;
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
  read_async(ay_document_get_file(document), NULL, checked_cb, check);
}

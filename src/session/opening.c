#include "session/opening.h"

#include "core/native/file.h"
#include "puzzles/registry.h"
#include "session/portal.h"
#include "teach/result.h"

/* An open document whose path in the portal may lead to the file that is being read. */
typedef struct {

  GFile *file;
  char *tag; /* of what that path leads to now; NULL if to nothing */
} Alias;

typedef struct {
  GFile *file;
  const char *encoding;
  GPtrArray *aliases; /* of Alias */
  char *known_tag;    /* of what is open already, or NULL */
} Source;

static AyCollection *collect(const AyReading *reading, GFile *file, const char *tag, GError **error) {
  for (guint i = 0; reading && i < reading->records->len; i++)
    if (reading->records->pdata[i] &&
        !ay_position_fits_screen(ay_record_position(reading->records->pdata[i]), error))
      return NULL;
  return reading ? ay_collection_new(reading, file, tag) : NULL;
}

static AyCollection *read_lesson(const char *text, GFile *file, const char *tag, GError **error) {
  AyDocument *lesson = ay_lesson_document_parse(text, error);
  if (!lesson)
    return NULL;
  if (tag)
    ay_document_set_file(lesson, file, tag);
  else if (!file)
    ay_document_mark_unsaved(lesson); /* the clipboard may have held the only copy */
  return ay_collection_new_for_document(lesson);
}

static AyCollection *read_text(const char *text, GFile *file, const char *tag, GError **error) {
  if (ay_lesson_recognise(text) && strlen(text) <= AY_MAX_TEXT_BYTES)
    return read_lesson(text, file, tag, error);
  if (ay_pupil_result_recognise(text)) {
    g_set_error_literal(error, AY_ERROR, AY_ERROR_RESULT,
                        _("This is a pupil’s result. Open its lesson first, and drop it there."));
    return NULL;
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

/* A file in another encoding gets no tag, since saving would turn it into UTF-8. One that has the known tag
 * is not parsed again, and gives neither documents nor an error. */
static void read_in_thread(GTask *task, gpointer object, gpointer data, GCancellable *cancellable) {
  const Source *source = data;
  GError *error = NULL;
  g_autofree char *tag = NULL, *text = ay_file_load(source->file, source->encoding,
                                                    source->encoding ? NULL : &tag, &error);
  if (tag && g_strcmp0(tag, source->known_tag) == 0) {
    g_task_return_pointer(task, NULL, NULL);
    return;
  }
  AyCollection *collection = text ? read_text(text, source->file, tag, &error) : NULL;
  for (guint i = 0; i < source->aliases->len; i++) {
    Alias *alias = source->aliases->pdata[i];
    g_free(ay_file_load(alias->file, NULL, &alias->tag, NULL));
  }
  if (collection)
    g_task_return_pointer(task, collection, (GDestroyNotify)ay_collection_unref);
  else
    g_task_return_error(task, error);
}

static void free_alias(gpointer data) {
  Alias *alias = data;
  g_object_unref(alias->file);
  g_free(alias->tag);
  g_free(alias);
}

static void free_source(gpointer data) {
  Source *source = data;
  g_object_unref(source->file);
  g_ptr_array_unref(source->aliases);
  g_free(source->known_tag);
  g_free(source);
}

static Source *new_source(GFile *file, const char *encoding) {
  Source *source = g_new(Source, 1);
  *source = (Source){g_object_ref(file), encoding, g_ptr_array_new_with_free_func(free_alias)};
  return source;
}

static void add_aliases(Source *source, GListModel *work) {
  for (guint i = 0; i < g_list_model_get_n_items(work); i++) {
    g_autoptr(AyDocument) document = g_list_model_get_item(work, i);
    GFile *file = ay_document_get_file(document);
    if (!file || !ay_portal_may_be_same(file, source->file))
      continue;
    Alias *alias = g_new0(Alias, 1);
    alias->file = g_object_ref(file);
    g_ptr_array_add(source->aliases, alias);
  }
}

static void read_async(Source *source, GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GTask) task = g_task_new(NULL, NULL, callback, data);
  g_task_set_task_data(task, source, free_source);
  g_task_run_in_thread(task, read_in_thread);
}

/* A tag holds the text's checksum and the time of writing, so under one name it is as good as an identity. A
 * document whose path has lapsed gets the new one. */
static AyDocument *find_open(AyWorkspace *workspace, const Source *source, const char *tag) {
  AyDocument *open = ay_workspace_find_file(workspace, source->file);
  for (guint i = 0; !open && tag && i < source->aliases->len; i++) {
    const Alias *alias = source->aliases->pdata[i];
    AyDocument *other = ay_workspace_find_file(workspace, alias->file);
    if (!other || g_strcmp0(alias->tag ? alias->tag : ay_document_get_tag(other), tag) != 0)
      continue;
    if (!alias->tag)
      ay_document_set_file(other, source->file, tag);
    open = other;
  }
  return open;
}

static gboolean is_outdated_by(AyDocument *open, AyDocument *read) {
  return !ay_document_is_modified(open) && !ay_document_is_saving(open) &&
         g_strcmp0(ay_document_get_tag(open), ay_document_get_tag(read)) != 0;
}

/* A lesson stays the same document, so that its editor and its page follow. */
static gboolean reload_lesson(AyDocument *open, AyDocument *read) {
  if (!AY_IS_LESSON_DOCUMENT(open) || !AY_IS_LESSON_DOCUMENT(read) || !ay_document_get_tag(read))
    return FALSE;
  ay_lesson_document_reload(AY_LESSON_DOCUMENT(open), AY_LESSON_DOCUMENT(read));
  return TRUE;
}

static void prefer_open(AyWorkspace *workspace, const Source *source, AyDocument **read) {
  AyDocument *open = find_open(workspace, source, ay_document_get_tag(*read));
  if (!open)
    return;
  if (is_outdated_by(open, *read) && !reload_lesson(open, *read))
    ay_workspace_close(workspace, open);
  else
    g_set_object(read, open);
}

/* What a lapsed path led to is still here, if it was never closed. */
static AyCollection *collect_stranded(AyWorkspace *workspace, GFile *file, const GError *error) {
  AyDocument *open = ay_portal_has_lapsed(file, error) ? ay_workspace_find_file(workspace, file) : NULL;
  if (!open)
    return NULL;
  ay_document_mark_unsaved(open);
  return ay_collection_new_for_document(g_object_ref(open));
}

static void opened_cb(GObject *object, GAsyncResult *result, gpointer data) {
  g_autoptr(GTask) task = data;
  AyWorkspace *workspace = g_task_get_source_object(task);
  AyDocument *given_up = g_task_get_task_data(task);
  const Source *source = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;
  AyCollection *collection = g_task_propagate_pointer(G_TASK(result), &error);
  if (collection && given_up)
    ay_workspace_close(workspace, given_up);
  if (!collection)
    collection = collect_stranded(workspace, source->file, error);
  else if (collection->documents->len == 1 && collection->documents->pdata[0])
    prefer_open(workspace, source, (AyDocument **)collection->documents->pdata);

  if (collection)
    g_task_return_pointer(task, collection, (GDestroyNotify)ay_collection_unref);
  else
    g_task_return_error(task, g_steal_pointer(&error));
}

void ay_open_file_async(AyWorkspace *workspace, GFile *file, const char *encoding, AyDocument *reloaded,
                        GAsyncReadyCallback callback, gpointer data) {
  GTask *task = g_task_new(workspace, NULL, callback, data);
  g_task_set_source_tag(task, ay_open_file_async);
  if (reloaded)
    g_task_set_task_data(task, g_object_ref(reloaded), g_object_unref);
  Source *source = new_source(file, encoding);
  add_aliases(source, ay_workspace_get_work(workspace));
  read_async(source, opened_cb, task);
}

AyCollection *ay_open_file_finish(AyWorkspace *workspace, GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}

static gboolean was_saved_meanwhile(GTask *check) {
  AyDocument *document = g_task_get_source_object(check);
  return ay_document_is_saving(document) ||
         g_strcmp0(g_task_get_task_data(check), ay_document_get_tag(document)) != 0;
}

static void reread_cb(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GTask) check = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(AyCollection) found = g_task_propagate_pointer(G_TASK(result), &error);
  AyDocument *first = found ? ay_collection_first(found) : NULL;
  if (!found && !error)
    first = g_task_get_source_object(check);
  g_task_return_pointer(check, first && ay_document_get_file(first) ? g_object_ref(first) : NULL,
                        g_object_unref);
}

/* Gives the document that its file holds now: itself if that is unchanged, and NULL if it holds none. The
 * task's source is the document, and its data the document's tag when the reading began. */
static void reread_async(AyDocument *document, GAsyncReadyCallback callback, gpointer data) {
  GTask *check = g_task_new(document, NULL, callback, data);
  g_task_set_task_data(check, g_strdup(ay_document_get_tag(document)), g_free);
  Source *source = new_source(ay_document_get_file(document), NULL);
  source->known_tag = g_strdup(ay_document_get_tag(document));
  read_async(source, reread_cb, check);
}

static gboolean is_explored(AyWorkspace *workspace, AyDocument *document) {
  AyPage *page = ay_workspace_get_page(workspace);
  return page && ay_page_get_mode(page) == AY_MODE_EXPLORE && ay_page_get_document(page) == document;
}

static gboolean is_same_game(AyDocument *one, AyDocument *other) {
  const AyRecord *first = ay_document_get_record(one);
  const AyRecord *second = ay_document_get_record(other);
  return first && second && first->puzzle == second->puzzle;
}

static void checked_cb(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(AyWorkspace) workspace = data;
  AyDocument *document = AY_DOCUMENT(source);
  g_autoptr(AyDocument) read = g_task_propagate_pointer(G_TASK(result), NULL);
  if (was_saved_meanwhile(G_TASK(result)))
    return;
  if (read && (!is_outdated_by(document, read) || reload_lesson(document, read)))
    return;
  if (!is_same_game(document, read)) {
    ay_document_mark_unsaved(document);
  } else if (is_explored(workspace, document)) {
    ay_workspace_show(workspace, read);
    ay_workspace_close(workspace, document);
  }
}

void ay_check_file(AyWorkspace *workspace, AyDocument *document) {
  if (!ay_document_get_file(document) || ay_document_is_modified(document))
    return;
  reread_async(document, checked_cb, g_object_ref(workspace));
}

void ay_check_lesson_files(AyWorkspace *workspace) {
  GListModel *work = ay_workspace_get_work(workspace);
  for (guint i = 0; i < g_list_model_get_n_items(work); i++) {
    g_autoptr(AyDocument) document = g_list_model_get_item(work, i);
    if (AY_IS_LESSON_DOCUMENT(document))
      ay_check_file(workspace, document);
  }
}

static void confirmed_cb(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GTask) task = data;
  AyDocument *document = AY_DOCUMENT(source);
  g_autoptr(AyDocument) read = g_task_propagate_pointer(G_TASK(result), NULL);
  const gboolean is_held =
      read && ay_tags_have_same_text(ay_document_get_tag(read), ay_document_get_tag(document));
  if (!is_held && !was_saved_meanwhile(G_TASK(result)))
    ay_document_mark_unsaved(document);
  g_task_return_boolean(task, TRUE);
}

void ay_confirm_saved_async(AyDocument *document, GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GTask) task = g_task_new(document, NULL, callback, data);
  if (!ay_document_get_file(document) || ay_document_is_modified(document))
    g_task_return_boolean(task, TRUE);
  else
    reread_async(document, confirmed_cb, g_steal_pointer(&task));
}

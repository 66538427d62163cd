#include "session/autosave.h"

#include "session/old-formats.h"
#include "session/properties.h"
#include "session/storage.h"

enum {
  DELAY_MS = 800
};

/* What a thread works on. It holds texts, since documents belong to the main thread. */
typedef struct {
  AyStorage *storage;
  GHashTable *drafts; /* id to text; NULL deletes */
  char *progress_before, *progress_after;
  gboolean has_progress; /* once that is on disk */
} Batch;

struct _AyAutosave {
  GObject parent_instance;
  AyStorage *storage; /* the thread's while `busy` */
  gboolean busy;
  AyProgress *progress;
  char *progress_written;
  GHashTable *waiting, *writing; /* id to document; NULL deletes */
  GPtrArray *flushes, *answered; /* of GTask: those that wait for the next batch, and for this one */
  guint delay_id;
  char *problem;
  GString *complaints;
};

G_DEFINE_FINAL_TYPE(AyAutosave, ay_autosave, G_TYPE_OBJECT)

static void release(gpointer document) {
  g_clear_object(&document);
}

static GHashTable *new_document_table(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, release);
}

static void free_batch(gpointer data) {
  Batch *batch = data;
  g_hash_table_unref(batch->drafts);
  g_free(batch->progress_before);
  g_free(batch->progress_after);
  g_free(batch);
}

const char *ay_autosave_get_problem(AyAutosave *self) {
  return self->problem;
}

/* One failure does not stop the rest: a small draft may still fit, and a deletion makes room. */
static void write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Batch *batch = data;
  GError *error = NULL;
  GHashTableIter iter;
  gpointer id = NULL, text = NULL;
  g_hash_table_iter_init(&iter, batch->drafts);
  while (g_hash_table_iter_next(&iter, &id, &text))
    ay_storage_write_draft(batch->storage, id, text, error ? NULL : &error);
  batch->has_progress = g_str_equal(batch->progress_before, batch->progress_after) ||
                        ay_storage_write_progress(batch->storage, batch->progress_before,
                                                  batch->progress_after, error ? NULL : &error);
  if (error)
    g_task_return_error(task, error);
  else
    g_task_return_boolean(task, TRUE);
}

static void start_writing(AyAutosave *self);

static gboolean wait_again(gpointer id, gpointer document, gpointer waiting) {
  if (g_hash_table_contains(waiting, id))
    return FALSE;
  g_hash_table_insert(waiting, id, document);
  return TRUE;
}

static void written_cb(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(AyAutosave) self = data;
  g_autoptr(GPtrArray) flushes = g_steal_pointer(&self->answered);
  const Batch *batch = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;
  /* Merging the same changes twice would count them twice. */
  if (batch->has_progress)
    ay_text_set(&self->progress_written, batch->progress_after);
  if (!g_task_propagate_boolean(G_TASK(result), &error))
    g_hash_table_foreach_steal(self->writing, wait_again, self->waiting);
  g_clear_pointer(&self->writing, g_hash_table_unref);
  self->busy = FALSE;
  if (self->flushes->len > 0)
    start_writing(self);
  if (ay_text_set(&self->problem, error ? error->message : NULL))
    g_object_notify(G_OBJECT(self), "problem");
  for (guint i = 0; i < flushes->len; i++) {
    g_autoptr(GTask) flush = flushes->pdata[i];
    if (error)
      g_task_return_error(flush, g_error_copy(error));
    else
      g_task_return_boolean(flush, TRUE);
  }
}

static void add_draft(gpointer id, gpointer document, gpointer drafts) {
  g_hash_table_insert(drafts, g_strdup(id), document ? ay_document_to_draft(document) : NULL);
}

static void start_writing(AyAutosave *self) {
  Batch *batch = g_new(Batch, 1);
  *batch = (Batch){self->storage, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                   g_strdup(self->progress_written), ay_progress_format(self->progress)};
  g_hash_table_foreach(self->waiting, add_draft, batch->drafts);
  g_clear_handle_id(&self->delay_id, g_source_remove);
  self->busy = TRUE;
  self->writing = self->waiting;
  self->waiting = new_document_table();
  self->answered = self->flushes;
  self->flushes = g_ptr_array_new();
  g_autoptr(GTask) task = g_task_new(NULL, NULL, written_cb, g_object_ref(self));
  g_task_set_task_data(task, batch, free_batch);
  g_task_run_in_thread(task, write_in_thread);
}

void ay_autosave_flush_async(AyAutosave *self, GAsyncReadyCallback callback, gpointer data) {
  g_ptr_array_add(self->flushes, g_task_new(self, NULL, callback, data));
  if (!self->busy)
    start_writing(self);
}

gboolean ay_autosave_flush_finish(AyAutosave *self, GAsyncResult *result, GError **error) {
  return g_task_propagate_boolean(G_TASK(result), error);
}

static void delayed_cb(gpointer data) {
  AY_AUTOSAVE(data)->delay_id = 0;
  ay_autosave_flush_async(data, NULL, NULL);
}

void ay_autosave_write_progress(AyAutosave *self) {
  if (!self->delay_id)
    self->delay_id = g_timeout_add_once(DELAY_MS, delayed_cb, self);
}

void ay_autosave_write(AyAutosave *self, AyDocument *document) {
  g_hash_table_insert(self->waiting, g_strdup(ay_document_get_id(document)), g_object_ref(document));
  ay_autosave_write_progress(self);
}

void ay_autosave_delete(AyAutosave *self, AyDocument *document) {
  g_hash_table_insert(self->waiting, g_strdup(ay_document_get_id(document)), NULL);
  ay_autosave_write_progress(self);
}

static void read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  AyAutosave *self = data;
  GPtrArray *documents = g_ptr_array_new_with_free_func(g_object_unref);
  ay_storage_read(self->storage, documents, self->progress, self->complaints);
  self->progress_written = ay_progress_format(self->progress);
  ay_upgrade_built_in_progress(self->progress);
  g_task_return_pointer(task, documents, NULL);
}

static void read_cb(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GTask) task = data;
  AyAutosave *self = g_task_get_source_object(task);
  self->busy = FALSE;
  if (self->flushes->len > 0)
    start_writing(self);
  g_task_return_pointer(task, g_task_propagate_pointer(G_TASK(result), NULL),
                        (GDestroyNotify)g_ptr_array_unref);
}

void ay_autosave_load_async(AyAutosave *self, GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GTask) reading = g_task_new(NULL, NULL, read_cb, g_task_new(self, NULL, callback, data));
  self->busy = TRUE;
  g_task_set_task_data(reading, self, NULL);
  g_task_run_in_thread(reading, read_in_thread);
}

GPtrArray *ay_autosave_load_finish(AyAutosave *self, GAsyncResult *result, char **complaints) {
  *complaints = self->complaints->len ? g_strdup(self->complaints->str) : NULL;
  return g_task_propagate_pointer(G_TASK(result), NULL);
}

AyAutosave *ay_autosave_new(const char *folder, AyProgress *progress) {
  AyAutosave *self = g_object_new(AY_TYPE_AUTOSAVE, NULL);
  self->storage = ay_storage_new(folder);
  self->progress = g_key_file_ref(progress);
  return self;
}

static void ay_autosave_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_string(value, AY_AUTOSAVE(object)->problem);
}

static void ay_autosave_finalize(GObject *object) {
  AyAutosave *self = AY_AUTOSAVE(object);
  g_clear_handle_id(&self->delay_id, g_source_remove);
  ay_storage_free(self->storage);
  g_key_file_unref(self->progress);
  g_hash_table_unref(self->waiting);
  g_ptr_array_unref(self->flushes);
  g_string_free(self->complaints, TRUE);
  g_free(self->progress_written);
  g_free(self->problem);
  G_OBJECT_CLASS(ay_autosave_parent_class)->finalize(object);
}

static void ay_autosave_class_init(AyAutosaveClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = ay_autosave_get_property;
  object_class->finalize = ay_autosave_finalize;
  g_object_class_install_property(object_class, 1, ay_text_property("problem", AY_READABLE));
}

static void ay_autosave_init(AyAutosave *self) {
  self->waiting = new_document_table();
  self->flushes = g_ptr_array_new();
  self->complaints = g_string_new(NULL);
}

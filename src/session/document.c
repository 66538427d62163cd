#include "session/document.h"

#include "core/native/file.h"
#include "session/portal.h"
#include "session/properties.h"

enum {
  PROP_NAME = 1,
  PROP_STATUS,
  PROP_MODIFIED,
  PROP_KEPT,
  PROP_FILE,
  PROP_PROBLEM,
  PROP_SAVING,
  PROP_COUNT
};

typedef struct {
  char *id;
  gint64 shown;
  GFile *file;
  char *tag, *problem;
  gboolean has_left_file; /* the file was found not to hold it any more */
  GQueue saves;           /* of GTask. One runs at a time, since each needs the tag that the last one left */
  GValue told[PROP_COUNT];
} AyDocumentPrivate;

typedef struct {
  GFile *file;
  GBytes *bytes;
  char *tag, *new_tag;
} Save;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(AyDocument, ay_document, G_TYPE_OBJECT)

static GParamSpec *properties[PROP_COUNT];
static guint changed_signal;

static AyDocumentPrivate *own(AyDocument *self) {
  return ay_document_get_instance_private(self);
}

const char *ay_document_get_id(AyDocument *self) {
  return own(self)->id;
}

const char *ay_document_get_ending(AyDocument *self) {
  return AY_DOCUMENT_GET_CLASS(self)->ending;
}

AyPosition *ay_document_dup_cover(AyDocument *self) {
  return AY_DOCUMENT_GET_CLASS(self)->dup_cover(self);
}

gint64 ay_document_get_shown(AyDocument *self) {
  return own(self)->shown;
}

void ay_document_mark_shown(AyDocument *self) {
  own(self)->shown = g_get_real_time();
}

GFile *ay_document_get_file(AyDocument *self) {
  return own(self)->file;
}

const char *ay_document_get_tag(AyDocument *self) {
  return own(self)->tag;
}

const char *ay_document_get_problem(AyDocument *self) {
  return own(self)->problem;
}

gboolean ay_document_is_saving(AyDocument *self) {
  return own(self)->saves.length > 0;
}

gboolean ay_document_is_modified(AyDocument *self) {
  return AY_DOCUMENT_GET_CLASS(self)->is_modified(self);
}

gboolean ay_document_is_kept(AyDocument *self) {
  return AY_DOCUMENT_GET_CLASS(self)->is_kept(self);
}

gboolean ay_document_has_unsaved_work(AyDocument *self) {
  return ay_document_is_kept(self) && ay_document_is_modified(self);
}

char *ay_document_dup_name(AyDocument *self) {
  if (own(self)->file)
    return ay_file_name(own(self)->file);
  return ay_text_title(AY_DOCUMENT_GET_CLASS(self)->get_title(self));
}

const char *ay_document_get_status(AyDocument *self) {
  if (ay_document_is_saving(self))
    return _("Saving…");
  if (own(self)->problem)
    return _("Could not be saved");
  if (!ay_document_has_unsaved_work(self))
    return own(self)->file ? _("Saved") : _("Nothing to save");
  return own(self)->file ? _("Unsaved changes") : _("Unsaved draft");
}

void ay_document_note_change(AyDocument *self) {
  g_autoptr(AyDocument) held = g_object_ref(self);
  g_signal_emit(held, changed_signal, 0);
  ay_notify_changes(held, properties, own(held)->told, PROP_COUNT);
}

static void bind_file(AyDocument *self, GFile *file, const char *tag) {
  g_set_object(&own(self)->file, file);
  ay_text_set(&own(self)->tag, tag);
  own(self)->has_left_file = FALSE;
}

void ay_document_set_file(AyDocument *self, GFile *file, const char *tag) {
  g_return_if_fail(file && tag);
  bind_file(self, file, tag);
  ay_document_note_change(self);
}

void ay_document_mark_unsaved(AyDocument *self) {
  own(self)->has_left_file = TRUE;
  AY_DOCUMENT_GET_CLASS(self)->mark_unsaved(self);
}

static void free_save(gpointer data) {
  Save *save = data;
  g_clear_object(&save->file);
  g_bytes_unref(save->bytes);
  g_free(save->tag);
  g_free(save->new_tag);
  g_free(save);
}

static void write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Save *save = data;
  GError *error = NULL;
  if (ay_file_save(save->file, save->bytes, save->tag, &save->new_tag, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void start_saving(AyDocument *self);

static void written_cb(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(AyDocument) self = data;
  g_autoptr(GTask) task = g_queue_peek_head(&own(self)->saves);
  const Save *save = g_task_get_task_data(task);
  GError *error = NULL;
  if (g_task_propagate_boolean(G_TASK(result), &error))
    bind_file(self, save->file, save->new_tag);
  ay_text_set(&own(self)->problem, error ? error->message : NULL);
  AY_DOCUMENT_GET_CLASS(self)->end_save(self, error == NULL);

  g_queue_pop_head(&own(self)->saves);
  if (ay_document_is_saving(self))
    start_saving(self);
  ay_document_note_change(self);
  if (error)
    g_task_return_error(task, error);
  else
    g_task_return_boolean(task, TRUE);
}

static gboolean makes_copy(AyDocument *self, GFile *target) {
  GFile *file = own(self)->file;
  return file && !own(self)->has_left_file && !g_file_equal(file, target) &&
         !ay_portal_may_be_same(file, target);
}

static void start_saving(AyDocument *self) {
  Save *save = g_task_get_task_data(g_queue_peek_head(&own(self)->saves));
  g_autoptr(GTask) writing = g_task_new(NULL, NULL, written_cb, g_object_ref(self));
  GError *error = NULL;
  if (!save->file) {
    save->file = g_object_ref(own(self)->file);
    save->tag = g_strdup(own(self)->tag);
  }
  save->bytes = AY_DOCUMENT_GET_CLASS(self)->begin_save(self, makes_copy(self, save->file), &error);
  g_task_set_task_data(writing, save, NULL);
  if (save->bytes)
    g_task_run_in_thread(writing, write_in_thread);
  else
    g_task_return_error(writing, error);
}

void ay_document_save_async(AyDocument *self, GFile *file, GAsyncReadyCallback callback, gpointer data) {
  g_return_if_fail(file || own(self)->file);
  GTask *task = g_task_new(self, NULL, callback, data);
  Save *save = g_new0(Save, 1);
  g_set_object(&save->file, file);
  g_task_set_source_tag(task, ay_document_save_async);
  g_task_set_task_data(task, save, free_save);
  g_queue_push_tail(&own(self)->saves, task);
  if (own(self)->saves.length == 1)
    start_saving(self);
  ay_notify_changes(self, properties, own(self)->told, PROP_COUNT);
}

gboolean ay_document_save_finish(AyDocument *self, GAsyncResult *result, GError **error) {
  return g_task_propagate_boolean(G_TASK(result), error);
}

char *ay_document_to_draft(AyDocument *self) {
  g_autoptr(GKeyFile) draft = AY_DOCUMENT_GET_CLASS(self)->to_draft(self);
  g_key_file_set_boolean(draft, AY_DRAFT_GROUP, "Modified", ay_document_is_modified(self));
  g_key_file_set_int64(draft, AY_DRAFT_GROUP, "Shown", own(self)->shown);
  if (own(self)->file) {
    g_autofree char *uri = g_file_get_uri(own(self)->file);
    g_key_file_set_string(draft, AY_DRAFT_GROUP, "File", uri);
  }
  if (own(self)->tag)
    g_key_file_set_string(draft, AY_DRAFT_GROUP, "Tag", own(self)->tag);
  return g_key_file_to_data(draft, NULL, NULL);
}

void ay_document_read_draft(AyDocument *self, const char *id, GKeyFile *draft) {
  g_autofree char *uri = g_key_file_get_string(draft, AY_DRAFT_GROUP, "File", NULL);
  g_autofree char *tag = g_key_file_get_string(draft, AY_DRAFT_GROUP, "Tag", NULL);
  g_autoptr(GFile) file = uri ? g_file_new_for_uri(uri) : NULL;
  ay_text_set(&own(self)->id, id);
  own(self)->shown = g_key_file_get_int64(draft, AY_DRAFT_GROUP, "Shown", NULL);
  bind_file(self, file, tag);
  if (g_key_file_get_boolean(draft, AY_DRAFT_GROUP, "Modified", NULL))
    AY_DOCUMENT_GET_CLASS(self)->mark_unsaved(self);
  ay_document_note_change(self);
}

static void ay_document_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  AyDocument *self = AY_DOCUMENT(object);
  switch (id) {
  case PROP_NAME:
    g_value_take_string(value, ay_document_dup_name(self));
    break;
  case PROP_STATUS:
    g_value_set_string(value, ay_document_get_status(self));
    break;
  case PROP_MODIFIED:
    g_value_set_boolean(value, ay_document_is_modified(self));
    break;
  case PROP_KEPT:
    g_value_set_boolean(value, ay_document_is_kept(self));
    break;
  case PROP_FILE:
    g_value_set_object(value, own(self)->file);
    break;
  case PROP_PROBLEM:
    g_value_set_string(value, own(self)->problem);
    break;
  case PROP_SAVING:
    g_value_set_boolean(value, ay_document_is_saving(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void ay_document_finalize(GObject *object) {
  AyDocumentPrivate *self = own(AY_DOCUMENT(object));
  ay_forget_told(self->told, PROP_COUNT);
  g_clear_object(&self->file);
  g_free(self->id);
  g_free(self->tag);
  g_free(self->problem);
  G_OBJECT_CLASS(ay_document_parent_class)->finalize(object);
}

static void ay_document_class_init(AyDocumentClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = ay_document_get_property;
  object_class->finalize = ay_document_finalize;
  properties[PROP_NAME] = ay_text_property("name", AY_READABLE);
  properties[PROP_STATUS] = ay_text_property("status", AY_READABLE);
  properties[PROP_MODIFIED] = ay_flag_property("modified", AY_READABLE);
  properties[PROP_KEPT] = ay_flag_property("kept", AY_READABLE);
  properties[PROP_FILE] = ay_object_property("file", G_TYPE_FILE, AY_READABLE);
  properties[PROP_PROBLEM] = ay_text_property("problem", AY_READABLE);
  properties[PROP_SAVING] = ay_flag_property("saving", AY_READABLE);
  g_object_class_install_properties(object_class, PROP_COUNT, properties);
  changed_signal = ay_plain_signal("changed", AY_TYPE_DOCUMENT);
}

static void ay_document_init(AyDocument *self) {
  own(self)->id = g_uuid_string_random();
}

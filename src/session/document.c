#include "session/document.h"

#include "core/link.h"
#include "core/native/file.h"
#include "core/record-file.h"
#include "puzzles/registry.h"
#include "session/properties.h"

#define DRAFT "Draft"

/* Enough to tell whether the contents are the same, without writing a long game out at every move. */
typedef struct {
  AyRecord *record; /* NULL matches nothing */
  guint moves, text_version;
} Version;

struct _AyDocument {
  GObject parent_instance;
  char *id, *label, *step, *lesson;
  AyOrigin origin;
  gint64 shown;
  AyUndoStack *undo;
  AyGesture gesture;
  Version saved; /* or as it was opened */
  GFile *file;
  char *tag, *problem;
  GQueue saves; /* of GTask. One runs at a time, since each needs the tag that the last one left */
};

typedef struct {
  GFile *file;
  GBytes *bytes;
  char *tag, *new_tag;
  Version version;
} Save;

G_DEFINE_FINAL_TYPE(AyDocument, ay_document, G_TYPE_OBJECT)

enum {
  PROP_RECORD = 1,
  PROP_NAME,
  PROP_STATUS,
  PROP_MODIFIED,
  PROP_KEPT,
  PROP_FILE,
  PROP_PROBLEM,
  PROP_SAVING,
  PROP_COUNT
};

static GParamSpec *properties[PROP_COUNT];
static const char *const origins[] = {
    [AY_ORIGIN_EXAMPLE] = "example", [AY_ORIGIN_LESSON] = "lesson", [AY_ORIGIN_USER] = "user"};

AyGesture ay_gesture_new(void) {
  static AyGesture last;
  return ++last;
}

const char *ay_document_get_id(AyDocument *self) {
  return self->id;
}
AyRecord *ay_document_get_record(AyDocument *self) {
  return ay_undo_stack_record(self->undo);
}
AyGesture ay_document_get_gesture(AyDocument *self) {
  return self->gesture;
}
gint64 ay_document_get_shown(AyDocument *self) {
  return self->shown;
}
const char *ay_document_get_step(AyDocument *self) {
  return self->step;
}
GFile *ay_document_get_file(AyDocument *self) {
  return self->file;
}
const char *ay_document_get_tag(AyDocument *self) {
  return self->tag;
}
const char *ay_document_get_problem(AyDocument *self) {
  return self->problem;
}
gboolean ay_document_is_saving(AyDocument *self) {
  return self->saves.length > 0;
}
gboolean ay_document_can_undo(AyDocument *self) {
  return ay_undo_stack_can_undo(self->undo);
}
gboolean ay_document_can_redo(AyDocument *self) {
  return ay_undo_stack_can_redo(self->undo);
}

void ay_document_mark_shown(AyDocument *self) {
  self->shown = g_get_real_time();
}

void ay_document_set_step(AyDocument *self, const char *step) {
  ay_text_set(&self->step, step);
}

static Version current_version(AyDocument *self) {
  const AyRecord *record = ay_document_get_record(self);
  return (Version){ay_record_copy(record), g_hash_table_size(record->tree->nodes),
                   ay_undo_stack_text_version(self->undo)};
}

static void set_saved(AyDocument *self, Version version) {
  g_clear_pointer(&self->saved.record, ay_record_free);
  self->saved = version;
}

gboolean ay_document_is_modified(AyDocument *self) {
  const AyRecord *now = ay_document_get_record(self), *saved = self->saved.record;
  /* Turning the board of an example does not make it anyone's work, but a file would record it. */
  const AyParamChange counts = self->file || !now->puzzle->game ? AY_CHANGE_APPEARANCE : AY_CHANGE_RESOLVES;
  return !saved || saved->tree != now->tree || self->saved.moves != g_hash_table_size(now->tree->nodes) ||
         self->saved.text_version != ay_undo_stack_text_version(self->undo) ||
         ay_params_differ(saved->params, now->params, counts);
}

gboolean ay_document_is_kept(AyDocument *self) {
  return self->origin == AY_ORIGIN_USER ||
         (self->origin == AY_ORIGIN_EXAMPLE && ay_document_is_modified(self));
}

gboolean ay_document_has_unsaved_work(AyDocument *self) {
  return ay_document_is_kept(self) && ay_document_is_modified(self);
}

gboolean ay_document_needs_its_tree(AyDocument *self) {
  const AyRecord *record = ay_document_get_record(self);
  return ay_document_is_kept(self) && (ay_record_is_annotated(record) ||
                                       (self->origin == AY_ORIGIN_USER && record->tree->root->first_child));
}

char *ay_document_dup_name(AyDocument *self) {
  const AyRecord *record = ay_document_get_record(self);
  if (self->file)
    return ay_file_name(self->file);
  g_autofree char *lesson = self->lesson ? ay_lesson_peek_title(self->lesson) : NULL;
  return ay_text_title(lesson                ? lesson
                       : record->tree->title ? record->tree->title
                       : self->label         ? self->label
                                             : _(record->puzzle->title));
}

const char *ay_document_get_status(AyDocument *self) {
  if (ay_document_is_saving(self))
    return _("Saving…");
  if (self->problem)
    return _("Could not be saved");
  if (!ay_document_has_unsaved_work(self))
    return self->file ? _("Saved") : _("Nothing to save");
  return self->file ? _("Unsaved changes") : _("Unsaved draft");
}

static void after_change(AyDocument *self, AyGesture gesture) {
  self->gesture = gesture;
  ay_notify_range(self, properties, PROP_RECORD, PROP_FILE);
}

static AyStep step_for(AyDocument *self, AyGesture gesture) {
  return gesture != AY_NO_GESTURE && gesture == self->gesture ? AY_STEP_MERGE : AY_STEP_PERSON;
}

void ay_document_change(AyDocument *self, AyRecord *record, AyGesture gesture) {
  const AyRecord *old = ay_document_get_record(self);
  g_assert(record->puzzle == old->puzzle);
  if (record->tree != old->tree)
    ay_text_set(&record->tree->title, old->tree->title);
  /* An example's name is no longer true of another set-up. */
  if (self->origin == AY_ORIGIN_EXAMPLE && ay_params_differ(old->params, record->params, AY_CHANGE_RESTARTS))
    g_clear_pointer(&self->label, g_free);
  ay_undo_stack_push(self->undo, record, step_for(self, gesture));
  after_change(self, gesture);
}

static void push_place(AyDocument *self, AyNode *node, AyStep step) {
  AyRecord *copy = ay_record_copy(ay_document_get_record(self));
  ay_record_go_to(copy, node);
  ay_undo_stack_push(self->undo, copy, step);
}

gboolean ay_document_play(AyDocument *self, const char *move, AyStep step, GError **error) {
  AyRecord *record = ay_document_get_record(self);
  /* What the computer plays by itself on an example is nobody's work. */
  const gboolean stays_untouched = step == AY_STEP_COMPUTER && !ay_document_is_kept(self);
  AyNode *node = ay_record_add_move(record, record->place, move, error);
  if (!node)
    return FALSE;
  push_place(self, node, step);
  if (stays_untouched)
    set_saved(self, current_version(self));
  after_change(self, AY_NO_GESTURE);
  return TRUE;
}

void ay_document_go_to(AyDocument *self, AyNode *node) {
  push_place(self, node, AY_STEP_BROWSE);
  after_change(self, AY_NO_GESTURE);
}

void ay_document_restart(AyDocument *self) {
  const AyRecord *record = ay_document_get_record(self);
  g_autoptr(AyPosition) opening = ay_position_opening(record->puzzle);
  AyRecord *start =
      ay_record_with_params(record, record->puzzle->game ? record->params : opening->params, NULL);
  ay_record_go_to(start, start->tree->root);
  ay_document_change(self, start, AY_NO_GESTURE);
}

static void write_text(AyDocument *self, char **field, const char *text, AyGesture gesture) {
  if (g_str_equal(*field ? *field : "", text))
    return;
  if (self->origin == AY_ORIGIN_LESSON)
    self->origin = AY_ORIGIN_USER;
  ay_undo_stack_write(self->undo, field, text, step_for(self, gesture));
  after_change(self, gesture);
}

void ay_document_set_title(AyDocument *self, const char *title, AyGesture gesture) {
  write_text(self, &ay_document_get_record(self)->tree->title, title, gesture);
}

void ay_document_set_note(AyDocument *self, AyNode *node, const char *note, AyGesture gesture) {
  write_text(self, &node->note, note, gesture);
}

void ay_document_set_marks(AyDocument *self, const char *marks) {
  write_text(self, &ay_document_get_record(self)->place->marks, marks, AY_NO_GESTURE);
}

void ay_document_undo(AyDocument *self) {
  ay_undo_stack_undo(self->undo);
  after_change(self, AY_NO_GESTURE);
}

void ay_document_redo(AyDocument *self) {
  ay_undo_stack_redo(self->undo);
  after_change(self, AY_NO_GESTURE);
}

void ay_document_mark_unsaved(AyDocument *self) {
  set_saved(self, (Version){0});
  ay_notify_range(self, properties, PROP_STATUS, PROP_FILE);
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
  g_autoptr(GTask) task = g_queue_pop_head(&self->saves);
  Save *save = g_task_get_task_data(task);
  GError *error = NULL;
  if (g_task_propagate_boolean(G_TASK(result), &error)) {
    self->origin = AY_ORIGIN_USER;
    g_set_object(&self->file, save->file);
    ay_text_set(&self->tag, save->new_tag);
    set_saved(self, save->version);
  } else {
    ay_record_free(save->version.record);
  }
  ay_text_set(&self->problem, error ? error->message : NULL);
  if (ay_document_is_saving(self))
    start_saving(self);
  ay_notify_range(self, properties, PROP_NAME, PROP_COUNT);
  if (error)
    g_task_return_error(task, error);
  else
    g_task_return_boolean(task, TRUE);
}

static void start_saving(AyDocument *self) {
  Save *save = g_task_get_task_data(g_queue_peek_head(&self->saves));
  g_autoptr(GTask) writing = g_task_new(NULL, NULL, written_cb, g_object_ref(self));
  GError *error = NULL;
  if (!save->file) {
    save->file = g_object_ref(self->file);
    save->tag = g_strdup(self->tag);
  }
  save->version = current_version(self);
  save->bytes = self->lesson ? ay_text_to_file(g_strdup(self->lesson), &error)
                             : ay_record_write(save->version.record, NULL, &error);
  g_task_set_task_data(writing, save, NULL);
  if (save->bytes)
    g_task_run_in_thread(writing, write_in_thread);
  else
    g_task_return_error(writing, error);
}

void ay_document_save_async(AyDocument *self, GFile *file, GAsyncReadyCallback callback, gpointer data) {
  g_assert(file || self->file);
  GTask *task = g_task_new(self, NULL, callback, data);
  Save *save = g_new0(Save, 1);
  g_set_object(&save->file, file);
  g_task_set_source_tag(task, ay_document_save_async);
  g_task_set_task_data(task, save, free_save);
  g_queue_push_tail(&self->saves, task);
  if (self->saves.length == 1)
    start_saving(self);
  ay_notify_range(self, properties, PROP_STATUS, PROP_COUNT);
}

gboolean ay_document_save_finish(AyDocument *self, GAsyncResult *result, GError **error) {
  return g_task_propagate_boolean(G_TASK(result), error);
}

AyDocument *ay_document_new(AyRecord *record, AyOrigin origin, const char *label) {
  AyDocument *self = g_object_new(AY_TYPE_DOCUMENT, NULL);
  self->id = g_uuid_string_random();
  self->undo = ay_undo_stack_new(record);
  self->origin = origin;
  self->label = g_strdup(label);
  self->saved = current_version(self);
  return self;
}

AyDocument *ay_document_new_for_file(AyRecord *record, GFile *file, const char *tag) {
  AyDocument *self = ay_document_new(record, AY_ORIGIN_USER, NULL);
  self->file = g_object_ref(file);
  self->tag = g_strdup(tag);
  return self;
}

AyDocument *ay_document_new_for_lesson(const char *text, GFile *file, const char *tag, GError **error) {
  g_autoptr(AyLesson) lesson = ay_lesson_parse(text, NULL, error);
  if (!lesson)
    return NULL;
  g_autoptr(AyPosition) first = ay_link_parse(lesson->steps[0].link, ay_registry_find, NULL);
  g_autoptr(GPtrArray) history = ay_position_history(first);
  AyRecord *cover = ay_record_new(history->pdata[0]);
  AyDocument *self =
      tag ? ay_document_new_for_file(cover, file, tag) : ay_document_new(cover, AY_ORIGIN_USER, NULL);
  self->lesson = g_strdup(text);
  if (!file)
    set_saved(self, (Version){0});
  return self;
}

AyDocument *ay_document_new_from_lesson(const AyLesson *lesson) {
  g_autofree char *text = ay_lesson_format(lesson);
  return ay_document_new_for_lesson(text, NULL, NULL, NULL);
}

gboolean ay_document_is_lesson(AyDocument *self) {
  return self->lesson != NULL;
}

AyLesson *ay_document_read_lesson(AyDocument *self) {
  return ay_lesson_parse(self->lesson, NULL, NULL);
}

void ay_document_write_lesson(AyDocument *self, const AyLesson *lesson, AyGesture gesture) {
  g_autofree char *text = ay_lesson_format(lesson);
  write_text(self, &self->lesson, text, gesture);
}

static void set_optional(GKeyFile *keys, const char *key, const char *text) {
  if (text)
    g_key_file_set_string(keys, DRAFT, key, text);
}

char *ay_document_to_draft(AyDocument *self) {
  g_autoptr(GKeyFile) keys = ay_record_to_keys(ay_document_get_record(self));
  g_autofree char *uri = self->file ? g_file_get_uri(self->file) : NULL;
  g_key_file_set_string(keys, DRAFT, "Origin", origins[self->origin]);
  g_key_file_set_boolean(keys, DRAFT, "Modified", ay_document_is_modified(self));
  g_key_file_set_int64(keys, DRAFT, "Shown", self->shown);
  set_optional(keys, "Label", self->label);
  set_optional(keys, "Step", self->step);
  set_optional(keys, "Lesson", self->lesson);
  set_optional(keys, "File", uri);
  set_optional(keys, "Tag", self->tag);
  return g_key_file_to_data(keys, NULL, NULL);
}

static gboolean is_default(const AyRecord *record) {
  g_autoptr(AyParams) defaults = ay_params_new(record->puzzle->params);
  return !record->tree->root->first_child && !record->tree->title && !ay_record_is_annotated(record) &&
         !ay_params_differ(defaults, record->params, AY_CHANGE_APPEARANCE);
}

AyDocument *ay_document_new_from_draft(const char *id, const char *text, GError **error) {
  g_autoptr(GKeyFile) keys = ay_record_load_keys(text, error);
  g_autoptr(AyRecord) record = keys ? ay_record_from_keys(keys, ay_registry_find, error) : NULL;
  if (!record || !ay_position_fits_screen(ay_record_position(record), error))
    return NULL;
  g_autofree char *lesson = g_key_file_get_string(keys, DRAFT, "Lesson", NULL);
  g_autoptr(AyLesson) readable = lesson ? ay_lesson_parse(lesson, NULL, error) : NULL;
  if (lesson && !readable)
    return NULL;
  const gboolean released = !g_key_file_has_group(keys, DRAFT);
  const gboolean modified =
      released ? !is_default(record) : g_key_file_get_boolean(keys, DRAFT, "Modified", NULL);
  g_autofree char *origin = g_key_file_get_string(keys, DRAFT, "Origin", NULL);
  g_autofree char *uri = g_key_file_get_string(keys, DRAFT, "File", NULL);
  const gboolean is_example = released || g_strcmp0(origin, origins[AY_ORIGIN_EXAMPLE]) == 0;
  AyDocument *self =
      ay_document_new(g_steal_pointer(&record), is_example ? AY_ORIGIN_EXAMPLE : AY_ORIGIN_USER, NULL);
  ay_text_set(&self->id, id);
  self->lesson = g_steal_pointer(&lesson);
  self->shown = released ? 1 : g_key_file_get_int64(keys, DRAFT, "Shown", NULL);
  self->label = g_key_file_get_string(keys, DRAFT, "Label", NULL);
  self->step = g_key_file_get_string(keys, DRAFT, "Step", NULL);
  self->tag = g_key_file_get_string(keys, DRAFT, "Tag", NULL);
  self->file = uri ? g_file_new_for_uri(uri) : NULL;
  if (modified)
    set_saved(self, (Version){0});
  return self;
}

static void ay_document_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  AyDocument *self = AY_DOCUMENT(object);
  if (id == PROP_RECORD)
    g_value_set_pointer(value, ay_document_get_record(self));
  else if (id == PROP_NAME)
    g_value_take_string(value, ay_document_dup_name(self));
  else if (id == PROP_STATUS || id == PROP_PROBLEM)
    g_value_set_string(value, id == PROP_STATUS ? ay_document_get_status(self) : self->problem);
  else if (id == PROP_FILE)
    g_value_set_object(value, self->file);
  else
    g_value_set_boolean(value, id == PROP_MODIFIED ? ay_document_is_modified(self)
                               : id == PROP_KEPT   ? ay_document_is_kept(self)
                                                   : ay_document_is_saving(self));
}

static void ay_document_finalize(GObject *object) {
  AyDocument *self = AY_DOCUMENT(object);
  ay_undo_stack_free(self->undo);
  set_saved(self, (Version){0});
  g_clear_object(&self->file);
  g_free(self->id);
  g_free(self->label);
  g_free(self->step);
  g_free(self->lesson);
  g_free(self->tag);
  g_free(self->problem);
  G_OBJECT_CLASS(ay_document_parent_class)->finalize(object);
}

static void ay_document_class_init(AyDocumentClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = ay_document_get_property;
  object_class->finalize = ay_document_finalize;
  properties[PROP_RECORD] = ay_struct_property("record");
  properties[PROP_NAME] = ay_text_property("name", AY_READABLE);
  properties[PROP_STATUS] = ay_text_property("status", AY_READABLE);
  properties[PROP_MODIFIED] = ay_flag_property("modified", AY_READABLE);
  properties[PROP_KEPT] = ay_flag_property("kept", AY_READABLE);
  properties[PROP_FILE] = ay_object_property("file", G_TYPE_FILE, AY_READABLE);
  properties[PROP_PROBLEM] = ay_text_property("problem", AY_READABLE);
  properties[PROP_SAVING] = ay_flag_property("saving", AY_READABLE);
  g_object_class_install_properties(object_class, PROP_COUNT, properties);
}

static void ay_document_init(AyDocument *self) {
}

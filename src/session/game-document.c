#include "session/game-document.h"

#include "core/record-file.h"
#include "puzzles/registry.h"

struct _AyGameDocument {
  AyDocument parent_instance;
  AyFollower history;
  AyRevision saving;
};

G_DEFINE_FINAL_TYPE(AyGameDocument, ay_game_document, AY_TYPE_DOCUMENT)

static const char *const origins[] = {
    [AY_ORIGIN_EXAMPLE] = "example", [AY_ORIGIN_LESSON] = "lesson", [AY_ORIGIN_USER] = "user"};

AyHistory *ay_document_get_history(AyDocument *document) {
  return AY_IS_GAME_DOCUMENT(document) ? AY_GAME_DOCUMENT(document)->history.machine : NULL;
}

AyRecord *ay_document_get_record(AyDocument *document) {
  const AyHistory *history = ay_document_get_history(document);
  return history ? ay_history_get_record(history) : NULL;
}

static void history_changed(gpointer document) {
  ay_document_note_change(document);
}

AyDocument *ay_game_document_for(AyHistory *history) {
  g_return_val_if_fail(history, NULL);
  if (ay_history_get_owner(history))
    return g_object_ref(ay_history_get_owner(history));
  AyGameDocument *self = g_object_new(AY_TYPE_GAME_DOCUMENT, NULL);
  ay_history_set_owner(history, self);
  ay_follow(&self->history, history, AY_HISTORY_EDITED | AY_HISTORY_SAVED, history_changed, self);
  history_changed(self);
  return AY_DOCUMENT(self);
}

AyDocument *ay_game_document_new(AyRecord *record, AyOrigin origin, const char *label) {
  g_autoptr(AyHistory) history = ay_history_new(record, origin, label);
  return ay_game_document_for(history);
}

AyDocument *ay_game_document_new_for_file(AyRecord *record, GFile *file, const char *tag) {
  g_autoptr(AyHistory) history = ay_history_new(record, AY_ORIGIN_USER, NULL);
  ay_history_mark_saved(history, ay_history_get_revision(history));
  AyDocument *self = ay_game_document_for(history);
  ay_document_set_file(self, file, tag);
  return self;
}

AyDocument *ay_game_document_new_from_draft(const char *id, GKeyFile *draft, GError **error) {
  g_autoptr(AyRecord) record = ay_record_from_keys(draft, ay_registry_find, error);
  if (!record || !ay_position_fits_screen(ay_record_position(record), error))
    return NULL;
  g_autofree char *origin = g_key_file_get_string(draft, AY_DRAFT_GROUP, "Origin", NULL);
  g_autofree char *label = g_key_file_get_string(draft, AY_DRAFT_GROUP, "Label", NULL);
  g_autofree char *step = g_key_file_get_string(draft, AY_DRAFT_GROUP, "Step", NULL);
  const gboolean is_example = g_strcmp0(origin, origins[AY_ORIGIN_EXAMPLE]) == 0;
  g_autoptr(AyHistory) history =
      ay_history_new(g_steal_pointer(&record), is_example ? AY_ORIGIN_EXAMPLE : AY_ORIGIN_USER, label);
  ay_history_set_lesson_step(history, step);
  if (g_key_file_has_key(draft, AY_DRAFT_GROUP, "File", NULL))
    ay_history_mark_saved(history, ay_history_get_revision(history));

  AyDocument *self = ay_game_document_for(history);
  ay_document_read_draft(self, id, draft);
  return self;
}

static GKeyFile *to_draft(AyDocument *self) {
  const AyHistory *history = ay_document_get_history(self);
  GKeyFile *draft = ay_record_to_keys(ay_history_get_record(history));
  g_key_file_set_string(draft, AY_DRAFT_GROUP, "Origin", origins[ay_history_get_origin(history)]);
  if (ay_history_get_label(history))
    g_key_file_set_string(draft, AY_DRAFT_GROUP, "Label", ay_history_get_label(history));
  if (ay_history_get_lesson_step(history))
    g_key_file_set_string(draft, AY_DRAFT_GROUP, "Step", ay_history_get_lesson_step(history));
  return draft;
}

static const char *get_title(AyDocument *self) {
  const AyRecord *record = ay_document_get_record(self);
  const char *label = ay_history_get_label(ay_document_get_history(self));
  if (record->tree->title)
    return record->tree->title;
  return label ? label : _(record->puzzle->title);
}

static AyPosition *dup_cover(AyDocument *self) {
  return ay_position_ref(ay_record_position(ay_document_get_record(self)));
}

static gboolean is_modified(AyDocument *self) {
  return ay_history_is_modified(ay_document_get_history(self));
}

static gboolean is_kept(AyDocument *self) {
  return ay_history_is_kept(ay_document_get_history(self));
}

static void mark_unsaved(AyDocument *self) {
  ay_history_mark_unsaved(ay_document_get_history(self));
}

static GBytes *begin_save(AyDocument *self, gboolean is_copy, GError **error) {
  AY_GAME_DOCUMENT(self)->saving = ay_history_get_revision(ay_document_get_history(self));
  return ay_record_write(ay_document_get_record(self), NULL, error);
}

static void end_save(AyDocument *self, gboolean succeeded) {
  const AyRevision written = AY_GAME_DOCUMENT(self)->saving;
  if (succeeded)
    ay_history_mark_saved(ay_document_get_history(self), written);
  else
    ay_params_unref(written.params);
}

static void ay_game_document_finalize(GObject *object) {
  AyGameDocument *self = AY_GAME_DOCUMENT(object);
  ay_history_set_owner(self->history.machine, NULL);
  ay_unfollow(&self->history);
  G_OBJECT_CLASS(ay_game_document_parent_class)->finalize(object);
}

static void ay_game_document_class_init(AyGameDocumentClass *klass) {
  AyDocumentClass *document_class = AY_DOCUMENT_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_game_document_finalize;
  document_class->ending = AY_DOCUMENT_ENDING;
  document_class->get_title = get_title;
  document_class->dup_cover = dup_cover;
  document_class->is_modified = is_modified;
  document_class->is_kept = is_kept;
  document_class->mark_unsaved = mark_unsaved;
  document_class->to_draft = to_draft;
  document_class->begin_save = begin_save;
  document_class->end_save = end_save;
}

static void ay_game_document_init(AyGameDocument *self) {
}

#include "session/collection.h"

#include "core/native/file.h"

/* Save writes back only to our own format, so that it never spoils another program's file. One game of many
 * is like an example: paging through a study leaves nothing behind but what the user changed. */
static AyDocument *new_document(const AyReading *reading, AyRecord *record, GFile *file, const char *tag) {
  if (tag && reading->is_document)
    return ay_game_document_new_for_file(record, file, tag);
  g_autofree char *name = file ? ay_file_name(file) : NULL;
  AyDocument *document = ay_game_document_new(
      record, file && reading->records->len == 1 ? AY_ORIGIN_USER : AY_ORIGIN_EXAMPLE, name);
  if (!file && (record->tree->title || ay_record_is_annotated(record)))
    ay_document_mark_unsaved(document); /* the clipboard may have held the only copy */
  return document;
}

static void free_document(gpointer document) {
  if (document)
    g_object_unref(document);
}

AyCollection *ay_collection_new(const AyReading *reading, GFile *file, const char *tag) {
  AyCollection *self = g_atomic_rc_box_new(AyCollection);
  *self = (AyCollection){g_ptr_array_new_with_free_func(free_document),
                         g_ptr_array_new_with_free_func(g_free), reading->is_study};
  for (guint i = 0; i < reading->records->len; i++) {
    const AyRecord *record = reading->records->pdata[i];
    const GError *error = reading->errors->pdata[i];
    g_autofree char *title =
        ay_text_title(record && record->tree->title ? record->tree->title : _("Untitled"));
    g_ptr_array_add(self->documents,
                    record ? new_document(reading, ay_record_copy(record), file, tag) : NULL);
    g_ptr_array_add(self->names, record ? g_strdup_printf("%u. %s", i + 1, title)
                                        : g_strconcat("⚠ ", error->message, NULL));
  }
  return self;
}

AyCollection *ay_collection_new_for_document(AyDocument *document) {
  g_autoptr(AyReading) nothing = ay_reading_new();
  AyCollection *self = ay_collection_new(nothing, NULL, NULL);
  g_ptr_array_add(self->documents, document);
  g_ptr_array_add(self->names, ay_document_dup_name(document));
  return self;
}

AyCollection *ay_collection_ref(AyCollection *self) {
  return g_atomic_rc_box_acquire(self);
}

static void clear_collection(gpointer data) {
  const AyCollection *self = data;
  g_ptr_array_unref(self->documents);
  g_ptr_array_unref(self->names);
}

void ay_collection_unref(AyCollection *self) {
  g_atomic_rc_box_release_full(self, clear_collection);
}

AyDocument *ay_collection_first(const AyCollection *self) {
  const gboolean is_whole = !g_ptr_array_find(self->documents, NULL, NULL);
  return self->documents->len == 1 || (self->is_study && is_whole) ? self->documents->pdata[0] : NULL;
}

AyDocument *ay_collection_step(const AyCollection *self, AyDocument *from, int step) {
  guint index = 0;
  if (!from || !g_ptr_array_find(self->documents, from, &index))
    return NULL;
  for (int i = (int)index + step; i >= 0 && i < (int)self->documents->len; i += step)
    if (self->documents->pdata[i])
      return self->documents->pdata[i];
  return NULL;
}

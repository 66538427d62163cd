#include "core/notebook.h"

#include "core/threads.h"

/* As it is saved, with the least significant bytes first. */
typedef struct __attribute__((packed)) {
  guint64 key;
  guint16 plies;
  guint8 result, kind;
} SavedNote;

typedef struct {
  guint64 key;
  AyValue value;
} Note;

struct AyNotebook {
  AyLock lock;
  GHashTable *notes;
  gboolean is_closed;
};

AyNotebook *ay_notebook_new(void) {
  AyNotebook *self = g_new0(AyNotebook, 1);
  self->notes = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
  return self;
}

void ay_notebook_free(AyNotebook *self) {
  g_hash_table_unref(self->notes);
  g_free(self);
}

static int fullness(AyValue value) {
  return (value.result != AY_RESULT_UNKNOWN) + (value.kind == AY_VALUE_DISTANCE);
}

void ay_notebook_note(AyNotebook *self, guint64 key, AyValue value) {
  if (!self || self->is_closed)
    return;
  ay_lock(&self->lock);
  const Note *earlier = g_hash_table_lookup(self->notes, &key);
  if (!earlier || fullness(value) > fullness(earlier->value)) {
    Note *note = g_memdup2(&(Note){key, value}, sizeof *note);
    g_hash_table_replace(self->notes, &note->key, note);
  }
  ay_unlock(&self->lock);
}

gboolean ay_notebook_find(AyNotebook *self, guint64 key, AyValue *value) {
  if (!self)
    return FALSE;
  ay_lock(&self->lock);
  const Note *note = g_hash_table_lookup(self->notes, &key);
  if (note)
    *value = note->value;
  ay_unlock(&self->lock);
  return note != NULL;
}

GBytes *ay_notebook_save(AyNotebook *self) {
  GByteArray *bytes = g_byte_array_new();
  GHashTableIter each;
  g_hash_table_iter_init(&each, self->notes);
  for (const Note *note; g_hash_table_iter_next(&each, NULL, (gpointer *)&note);) {
    const SavedNote saved = {GUINT64_TO_LE(note->key), GUINT16_TO_LE(note->value.plies), note->value.result,
                             note->value.kind};
    g_byte_array_append(bytes, (const guint8 *)&saved, sizeof saved);
  }
  return g_byte_array_free_to_bytes(bytes);
}

AyNotebook *ay_notebook_load(GBytes *saved) {
  AyNotebook *self = ay_notebook_new();
  gsize size = 0;
  const SavedNote *notes = g_bytes_get_data(saved, &size);
  for (gsize i = 0; i < size / sizeof *notes; i++)
    ay_notebook_note(self, GUINT64_FROM_LE(notes[i].key),
                     (AyValue){notes[i].result, notes[i].kind, GUINT16_FROM_LE(notes[i].plies)});
  self->is_closed = TRUE;
  return self;
}

#include "puzzles/chess/solver/tables/web/memory-file.h"

#include "core/memory.h"

#include <string.h>

/* Where a layout's two records begin and end, from the start of the file. */
typedef struct {
  AyLayoutKey key;
  guint32 bounds[3];
} Entry;

/* The records follow the entries, and AY_PACKED_MAX spare bytes follow them. */
typedef struct {
  AyFileId id;
  guint32 count;
  Entry entries[];
} Contents;

struct AyTableFile {
  int references;
  gsize size;
  Contents *contents;
};

struct AyTableReader {
  AyTableFile *file;
};

static gboolean resize(AyTableFile *self, gsize size) {
  Contents *moved = size < self->size + ay_memory_available() ? g_try_realloc(self->contents, size) : NULL;
  if (moved) {
    self->contents = moved;
    self->size = size;
  }
  return moved != NULL;
}

AyTableFile *ay_table_file_reserve(gsize size) {
  g_autoptr(AyTableFile) self = g_memdup2(&(AyTableFile){.references = 1}, sizeof *self);
  return resize(self, size) ? g_steal_pointer(&self) : NULL;
}

guint8 *ay_table_file_bytes(AyTableFile *self) {
  return (guint8 *)self->contents;
}

static gboolean add_chunk(AyTableFile *self, const AyTableSource *source, int chunk) {
  AyTableRecord records[AY_CHUNK_LAYOUTS][2];
  g_autofree gpointer memory = source->chunk(chunk, records, source->data);
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  const guint first = chunk * AY_CHUNK_LAYOUTS;
  const gsize start = self->size;
  for (guint i = first; i < MIN(first + AY_CHUNK_LAYOUTS, source->keys->len); i++) {
    const int sides = source->sides ? source->sides[i] : 3;
    Entry entry = {g_array_index(source->keys, AyLayoutKey, i), {start + bytes->len}};
    for (int side = 0; side < 2; side++) {
      const AyTableRecord *record = &records[i - first][side];
      if (sides >> side & 1)
        g_byte_array_append(bytes, (const guint8 *)record->first, ay_table_record_size(record));
      entry.bounds[side + 1] = start + bytes->len;
    }
    if (sides)
      self->contents->entries[self->contents->count++] = entry;
  }
  if (!resize(self, start + bytes->len))
    return FALSE;
  memcpy(ay_table_file_bytes(self) + start, bytes->data, bytes->len);
  return TRUE;
}

AyTableFile *ay_table_file_make(const AyTableSource *source, const AyJob *job) {
  g_autoptr(AyTableFile) self = ay_table_file_reserve(sizeof(Contents) + source->keys->len * sizeof(Entry));
  if (!self)
    return NULL;
  *self->contents = (Contents){source->id};
  for (int chunk = 0; chunk * AY_CHUNK_LAYOUTS < (int)source->keys->len; chunk++)
    if (ay_job_stopped(job) || !add_chunk(self, source, chunk))
      return NULL;
  return resize(self, self->size + AY_PACKED_MAX) ? g_steal_pointer(&self) : NULL;
}

AyTableFile *ay_table_file_ref(AyTableFile *self) {
  self->references++;
  return self;
}

void ay_table_file_unref(AyTableFile *self) {
  if (--self->references > 0)
    return;
  g_free(self->contents);
  g_free(self);
}

AyFileId ay_table_file_id(const AyTableFile *self) {
  return self->contents->id;
}

guint64 ay_table_file_size(const AyTableFile *self) {
  return self->size;
}

AyTableReader *ay_table_reader_new(AyTableFile *file) {
  return g_memdup2(&(AyTableReader){ay_table_file_ref(file)}, sizeof(AyTableReader));
}

void ay_table_reader_free(AyTableReader *self) {
  ay_table_file_unref(self->file);
  g_free(self);
}

static int compare_with_entry(const void *key, const void *entry) {
  const AyLayoutKey wanted = *(const AyLayoutKey *)key, found = ((const Entry *)entry)->key;
  return (wanted > found) - (wanted < found);
}

gboolean ay_table_reader_read(AyTableReader *self, AyLayoutKey key, AyTableRecord records[2]) {
  const Contents *contents = self->file->contents;
  const Entry *entry = bsearch(&key, contents->entries, contents->count, sizeof *entry, compare_with_entry);
  for (int side = 0; entry && side < 2; side++)
    records[side] = ay_table_record_of((const guint8 *)contents + entry->bounds[side],
                                       entry->bounds[side + 1] - entry->bounds[side]);
  return entry != NULL;
}

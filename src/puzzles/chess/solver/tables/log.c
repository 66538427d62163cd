#include "puzzles/chess/solver/tables/log.h"

#include "core/memory.h"
#include "core/threads.h"

#include <string.h>

enum {
  SLAB_BYTES = 16 << 20
};

typedef struct Entry {
  struct Entry *next;
  int ply;
  guint32 size;
  guint8 findings[];
} Entry;

typedef struct {
  Entry *first, *last;
} List;

struct AyLog {
  List (*lists)[2]; /* by chunk and side */
  AyLock lock;
  GPtrArray *slabs;
  gsize used; /* of the last slab */
};

static void free_slab(gpointer slab) {
  ay_memory_unmap(slab, SLAB_BYTES);
}

AyLog *ay_log_new(int chunk_count) {
  AyLog *self = g_new(AyLog, 1);
  *self = (AyLog){g_malloc0_n(chunk_count, sizeof *self->lists),
                  {{0}},
                  g_ptr_array_new_with_free_func(free_slab),
                  SLAB_BYTES};
  return self;
}

void ay_log_free(AyLog *self) {
  g_ptr_array_unref(self->slabs);
  g_free(self->lists);
  g_free(self);
}

/* Needs the lock. The first slab was allowed for before the build began. */
static gpointer take(AyLog *self, gsize size) {
  if (self->used + size > SLAB_BYTES) {
    const gboolean room = self->slabs->len == 0 || ay_memory_available() > 4 * (guint64)SLAB_BYTES;
    gpointer slab = room ? ay_memory_map(SLAB_BYTES) : NULL;
    if (!slab)
      return NULL;
    g_ptr_array_add(self->slabs, slab);
    self->used = 0;
  }
  guint8 *memory = (guint8 *)self->slabs->pdata[self->slabs->len - 1] + self->used;
  self->used += size + -size % _Alignof(Entry);
  return memory;
}

gboolean ay_log_append(AyLog *self, int chunk, AySide side, int ply, const AyTableRecord *findings) {
  const gsize size = ay_table_record_size(findings);
  ay_lock(&self->lock);
  Entry *entry = take(self, sizeof(Entry) + size);
  ay_unlock(&self->lock);
  if (!entry)
    return FALSE;
  *entry = (Entry){NULL, ply, size};
  memcpy(entry->findings, findings->first, size);
  List *list = &self->lists[chunk][side];
  *(list->last ? &list->last->next : &list->first) = entry;
  list->last = entry;
  return TRUE;
}

AyValue ay_log_value(const AyLog *self, int chunk, int place, AySide side, const int kings[2]) {
  for (const Entry *entry = self->lists[chunk][side].first; entry; entry = entry->next) {
    AyTableRecord rest = ay_table_record_of(entry->findings, entry->size);
    for (; rest.first < rest.end && rest.first->tag <= place; rest.first = ay_finding_next(rest.first))
      if (rest.first->tag == place && ay_finding_has(rest.first, kings))
        return ay_value_of_ply(entry->ply);
  }
  return ay_value_distance(AY_RESULT_DRAW, 0);
}

/* Each entry is in the order of the layouts already, so this is a merge. */
gpointer ay_log_sort(const AyLog *self, int chunk, AyTableRecord records[AY_CHUNK_LAYOUTS][2]) {
  typedef struct {
    AyTableRecord rest;
    int ply;
  } Cursor;
  gsize counts[2] = {0}, total = 1;
  for (int side = 0; side < 2; side++) {
    for (const Entry *entry = self->lists[chunk][side].first; entry; entry = entry->next) {
      counts[side]++;
      total += entry->size;
    }
  }

  guint8 *memory = g_malloc(total), *end = memory;
  for (int side = 0; side < 2; side++) {
    g_autofree Cursor *cursors = g_new(Cursor, counts[side]);
    gsize count = 0;
    for (const Entry *entry = self->lists[chunk][side].first; entry; entry = entry->next)
      cursors[count++] = (Cursor){ay_table_record_of(entry->findings, entry->size), entry->ply};
    for (int place = 0; place < AY_CHUNK_LAYOUTS; place++) {
      const guint8 *start = end;
      for (gsize i = 0; i < count; i++) {
        AyTableRecord *rest = &cursors[i].rest;
        if (rest->first == rest->end || rest->first->tag != place)
          continue;
        AyTableFinding *copy = (AyTableFinding *)end;
        end = mempcpy(copy, rest->first, sizeof(AyTableFinding) + rest->first->size);
        copy->tag = cursors[i].ply;
        rest->first = ay_finding_next(rest->first);
        __builtin_prefetch(rest->first->packed + 128);
      }
      records[place][side] = ay_table_record_of(start, end - start);
    }
  }
  return memory;
}

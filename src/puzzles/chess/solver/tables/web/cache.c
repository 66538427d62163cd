/* The page keeps each finished table until it closes, since a Worker that is cancelled loses all that it has.
 * A Worker copies in those that it needs. */
#include "puzzles/chess/solver/tables/cache.h"

#include "puzzles/chess/solver/tables/web/memory-file.h"

/* From the page's script, in worker.js. The size of a table that the page lacks is 0. */
void ay_browser_keep_table(AyTableId table, AyTableId parent, const guint8 *bytes, gsize size);
gsize ay_browser_table_size(AyTableId table, AyTableId parent);
void ay_browser_read_table(AyTableId table, AyTableId parent, guint8 *bytes);

static GQueue copies = G_QUEUE_INIT; /* of AyTableFile; the one used last comes first */

gboolean ay_cache_try_lock(void) {
  return TRUE;
}

void ay_cache_unlock(void) {
}

static AyTableFile *use_file(AyFileId id) {
  for (GList *link = copies.head; link; link = link->next) {
    if (ay_file_id_equal(ay_table_file_id(link->data), id)) {
      g_queue_unlink(&copies, link);
      g_queue_push_head_link(&copies, link);
      return link->data;
    }
  }
  const gsize size = ay_browser_table_size(id.table, id.parent);
  AyTableFile *file = size ? ay_table_file_reserve(size) : NULL;
  if (file) {
    ay_browser_read_table(id.table, id.parent, ay_table_file_bytes(file));
    g_queue_push_head(&copies, file);
  }
  return file;
}

AyTableFile *ay_cache_find_entrance(AyFileId id) {
  AyTableFile *file = use_file((AyFileId){id.table, AY_WHOLE_TABLE});
  if (!file && id.parent != AY_WHOLE_TABLE)
    file = use_file(id);
  return file ? ay_table_file_ref(file) : NULL;
}

AyTableFile *ay_cache_find(AyTableId id) {
  return ay_cache_find_entrance((AyFileId){id, AY_WHOLE_TABLE});
}

AyValue ay_cache_value(const AyAddress *address) {
  AyTableFile *file = use_file((AyFileId){address->table, AY_WHOLE_TABLE});
  for (int i = 0; !file && i < address->parent_count; i++)
    file = use_file((AyFileId){address->table, address->parents[i]});
  g_autoptr(AyTableReader) reader = file ? ay_table_reader_new(file) : NULL;
  AyTableRecord records[2];
  return reader && ay_table_reader_read(reader, address->key, records)
             ? ay_table_record_value(&records[address->to_move], address->kings)
             : (AyValue){0};
}

gboolean ay_cache_save(const AyTableSource *source, const AyJob *job) {
  g_autoptr(AyTableFile) file = ay_table_file_make(source, job);
  if (file)
    ay_browser_keep_table(source->id.table, source->id.parent, ay_table_file_bytes(file),
                          ay_table_file_size(file));
  return file != NULL;
}

void ay_cache_discard(const AyTableFile *file) {
  if (g_queue_remove(&copies, file))
    ay_table_file_unref((AyTableFile *)file);
}

void ay_cache_forget(void) {
  g_queue_clear_full(&copies, (GDestroyNotify)ay_table_file_unref);
}

/* This follows each build, so the next one has all the memory. What it needs is copied in again. */
void ay_cache_trim(guint64 cap) {
  ay_cache_forget();
}

guint64 ay_tables_cache_size(void) {
  return 0;
}

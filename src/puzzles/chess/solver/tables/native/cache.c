#include "puzzles/chess/solver/tables/cache.h"

#include "core/memory.h"
#include "core/native/folder-lock.h"
#include "core/threads.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define SUFFIX ".table"

enum {
  OPEN_FILES = 384,
  READER_BITS = 9,
  READERS = 1 << READER_BITS,   /* each holds one block, of some tens of kilobytes */
  MEMORY_FILES_CAP_MB = 700,    /* for the tables that could not be written */
  ABANDONED_AFTER_SECONDS = 600 /* for a file that some process began and never finished */
};

typedef struct {
  AyTableFile *file;
  gboolean in_memory;
  guint64 last_use;
} Slot;

static struct {
  AyLock lock;
  Slot slots[OPEN_FILES];
  int count;
  guint64 clock;
  AyTableReader *readers[READERS]; /* by a hash of table and block */
  GHashTable *distrusted;          /* paths of damaged files that could not be deleted */
} cache;

char *ay_cache_folder(void) {
  return g_build_filename(g_get_user_cache_dir(), "after-you", "chess", NULL);
}

static int folder_lock = AY_FOLDER_LOCK_FAILED;

gboolean ay_cache_try_lock(void) {
  g_autofree char *folder = ay_cache_folder();
  folder_lock = ay_folder_try_lock(folder);
  return folder_lock != AY_FOLDER_IS_LOCKED;
}

void ay_cache_unlock(void) {
  if (folder_lock >= 0)
    close(folder_lock);
  folder_lock = AY_FOLDER_LOCK_FAILED;
}

static char *path_of(AyFileId id) {
  g_autofree char *folder = ay_cache_folder();
  g_autofree char *name = ay_table_name(id.table), *parent = ay_table_name(id.parent);
  return id.parent == AY_WHOLE_TABLE
             ? g_strconcat(folder, G_DIR_SEPARATOR_S, name, SUFFIX, NULL)
             : g_strconcat(folder, G_DIR_SEPARATOR_S, name, "-from-", parent, SUFFIX, NULL);
}

/* The functions from here to the next such comment need the lock. */

static Slot *find_slot(AyFileId id) {
  for (int i = 0; i < cache.count; i++)
    if (ay_file_id_equal(ay_table_file_id(cache.slots[i].file), id))
      return &cache.slots[i];
  return NULL;
}

static void close_slot(Slot *slot) {
  for (int i = 0; i < READERS; i++)
    if (cache.readers[i] && ay_table_reader_file(cache.readers[i]) == slot->file)
      g_clear_pointer(&cache.readers[i], ay_table_reader_free);
  ay_table_file_unref(slot->file);
  *slot = cache.slots[--cache.count];
}

/* The slot to close before a file that takes so much memory is added, or NULL if there is room. */
static Slot *slot_in_the_way(guint64 memory) {
  for (int i = 0; i < cache.count; i++)
    memory += cache.slots[i].in_memory ? ay_table_file_size(cache.slots[i].file) : 0;
  const gboolean too_large = memory > (guint64)MEMORY_FILES_CAP_MB * AY_MEGABYTE;
  if (!too_large && cache.count < OPEN_FILES)
    return NULL;
  Slot *oldest = NULL;
  for (Slot *slot = cache.slots; slot < cache.slots + cache.count; slot++)
    if ((slot->in_memory || !too_large) && (!oldest || slot->last_use < oldest->last_use))
      oldest = slot;
  return oldest;
}

static Slot *add_slot(AyTableFile *file, gboolean in_memory) {
  Slot *slot = find_slot(ay_table_file_id(file));
  if (slot)
    close_slot(slot);
  while ((slot = slot_in_the_way(in_memory ? ay_table_file_size(file) : 0)))
    close_slot(slot);
  cache.slots[cache.count] = (Slot){file, in_memory, ++cache.clock};
  return &cache.slots[cache.count++];
}

static AyTableFile *use_file(AyFileId id) {
  Slot *slot = find_slot(id);
  if (!slot) {
    g_autofree char *path = path_of(id);
    if (cache.distrusted && g_hash_table_contains(cache.distrusted, path))
      return NULL;
    const int descriptor = g_open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);
    if (descriptor < 0)
      return NULL;
    futimens(descriptor, NULL); /* for ay_cache_trim() */
    AyTableFile *file = ay_table_file_open(descriptor, id);
    if (!file)
      return NULL;
    slot = add_slot(file, FALSE);
  }
  slot->last_use = ++cache.clock;
  return slot->file;
}

static void discard(const AyTableFile *file) {
  const AyFileId id = ay_table_file_id(file);
  Slot *slot = find_slot(id);
  if (slot && slot->file != file)
    return;
  if (slot)
    close_slot(slot);
  g_autofree char *path = path_of(id);
  if (g_unlink(path) != 0 && g_file_test(path, G_FILE_TEST_EXISTS)) {
    if (!cache.distrusted)
      cache.distrusted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(cache.distrusted, g_steal_pointer(&path));
  }
}

static AyValue read_value(AyTableFile *file, const AyAddress *address) {
  const guint hash =
      (address->table * 0x9e3779b1u >> (32 - READER_BITS)) + ay_table_file_block(file, address->key);
  AyTableReader **reader = &cache.readers[hash % READERS];
  if (*reader && ay_table_reader_file(*reader) != file)
    g_clear_pointer(reader, ay_table_reader_free);
  if (!*reader)
    *reader = ay_table_reader_new(file);
  AyTableRecord records[2];
  if (ay_table_reader_read(*reader, address->key, records))
    return ay_table_record_value(&records[address->to_move], address->kings);
  discard(file);
  return (AyValue){0};
}

/* The rest take the lock themselves. */

AyTableFile *ay_cache_find_entrance(AyFileId id) {
  ay_lock(&cache.lock);
  AyTableFile *file = use_file((AyFileId){id.table, AY_WHOLE_TABLE});
  if (!file && id.parent != AY_WHOLE_TABLE)
    file = use_file(id);
  if (file)
    ay_table_file_ref(file);
  ay_unlock(&cache.lock);
  return file;
}

AyTableFile *ay_cache_find(AyTableId id) {
  return ay_cache_find_entrance((AyFileId){id, AY_WHOLE_TABLE});
}

AyValue ay_cache_value(const AyAddress *address) {
  ay_lock(&cache.lock);
  AyTableFile *file = use_file((AyFileId){address->table, AY_WHOLE_TABLE});
  for (int i = 0; !file && i < address->parent_count; i++)
    file = use_file((AyFileId){address->table, address->parents[i]});
  const AyValue value = file ? read_value(file, address) : (AyValue){0};
  ay_unlock(&cache.lock);
  return value;
}

void ay_cache_discard(const AyTableFile *file) {
  ay_lock(&cache.lock);
  discard(file);
  ay_unlock(&cache.lock);
}

void ay_cache_forget(void) {
  ay_lock(&cache.lock);
  while (cache.count > 0)
    close_slot(&cache.slots[0]);
  g_clear_pointer(&cache.distrusted, g_hash_table_unref);
  ay_unlock(&cache.lock);
}

/* Takes the descriptor, which may be -1. */
static AyTableFile *write_and_open(int descriptor, const AyTableSource *source, const AyJob *job) {
  if (descriptor < 0)
    return NULL;
  if (ay_table_file_write(descriptor, source, job))
    return ay_table_file_open(descriptor, source->id);
  close(descriptor);
  return NULL;
}

/* Readers see a whole file or none. There is no fsync: what a power cut tears fails its checksums. */
static AyTableFile *save_to_disk(const AyTableSource *source, const AyJob *job) {
  g_autofree char *folder = ay_cache_folder();
  g_autofree char *path = path_of(source->id);
  g_autofree char *draft = g_strconcat(path, ".XXXXXX", NULL);
  g_mkdir_with_parents(folder, 0700);
  const int descriptor = g_mkstemp_full(draft, O_RDWR | O_CLOEXEC, 0600);
  AyTableFile *file = write_and_open(descriptor, source, job);
  if (descriptor >= 0 && (!file || g_rename(draft, path) != 0)) {
    g_unlink(draft);
    g_clear_pointer(&file, ay_table_file_unref);
  }
  return file;
}

gboolean ay_cache_save(const AyTableSource *source, const AyJob *job) {
  AyTableFile *file = save_to_disk(source, job);
  const gboolean in_memory = !file;

  if (in_memory && !ay_job_stopped(job) &&
      ay_memory_available() > (guint64)source->keys->len * AY_LAYOUT_BYTES)
    file = write_and_open(memfd_create("chess-table", MFD_CLOEXEC), source, job);
  if (!file)
    return FALSE;
  ay_lock(&cache.lock);
  add_slot(file, in_memory);
  ay_unlock(&cache.lock);
  return TRUE;
}

typedef struct {
  char *path;
  guint64 size;
  gint64 last_use; /* in microseconds */
} Listed;

static void clear_listed(gpointer data) {
  g_free(((Listed *)data)->path);
}

static int newest_first(gconstpointer a, gconstpointer b) {
  const Listed *first = a, *second = b;
  return (first->last_use < second->last_use) - (first->last_use > second->last_use);
}

/* Of Listed: the tables and their drafts, and nothing else that may lie in the folder. */
static GArray *list_files(void) {
  GArray *files = g_array_new(FALSE, FALSE, sizeof(Listed));
  g_array_set_clear_func(files, clear_listed);
  g_autofree char *folder = ay_cache_folder();
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    GStatBuf status;
    if (strstr(name, SUFFIX) && g_lstat(path, &status) == 0 && S_ISREG(status.st_mode)) {
      const Listed file = {g_steal_pointer(&path), status.st_size,
                           status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000};
      g_array_append_val(files, file);
    }
  }
  g_array_sort(files, newest_first);
  return files;
}

void ay_cache_trim(guint64 cap) {
  g_autoptr(GArray) files = list_files();
  const gint64 abandoned = g_get_real_time() - (gint64)ABANDONED_AFTER_SECONDS * G_USEC_PER_SEC;
  guint64 total = 0;
  for (guint i = 0; i < files->len; i++) {
    const Listed *file = &g_array_index(files, Listed, i);
    total += file->size;
    if (cap == 0 || total > cap || (!g_str_has_suffix(file->path, SUFFIX) && file->last_use < abandoned))
      g_unlink(file->path);
  }
}

guint64 ay_tables_cache_size(void) {
  g_autoptr(GArray) files = list_files();
  guint64 total = 0;
  for (guint i = 0; i < files->len; i++)
    total += g_array_index(files, Listed, i).size;
  return total;
}

#include "puzzles/chess/tables/file.h"

#include "puzzles/chess/tables/parallel.h"

#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zstd.h>

/* A file is a Header, the blocks in any order, and the Index. The blocks and the index are Zstandard frames
 * with checksums. Numbers are in the machine's byte order. */
enum {
  FORMAT = 0x41590001, /* raise it whenever the bytes or the values of a table change */
  BLOCK_LAYOUTS = 8,
  BLOCKS_PER_WRITE = 16,
  COMPRESSION_LEVEL = 1
};

typedef struct {
  guint32 offset, size;
} Extent;

typedef struct {
  guint32 format;
  Extent index;
} Header;

typedef struct {
  AyLayoutKey first_key;
  Extent extent;
} Entry;

typedef struct {
  guint32 format;
  AyTableId id;
  guint32 block_count;
  Entry entries[];
} Index;

/* Each record has its digits, lowest first, and then its losses if it is mixed. */
typedef struct {
  AyTableId id;
  guint32 count;
  AyLayoutKey keys[BLOCK_LAYOUTS];
  guint8 longest[BLOCK_LAYOUTS][2][2];
  AyPlane planes[BLOCK_LAYOUTS * 2 * (AY_DIGITS + 1)];
} Block;

struct AyTableFile {
  atomic_int references;
  int descriptor;
  guint64 size;
  Index *index;
};

struct AyTableReader {
  Block block;
  int block_number; /* or -1 */
  AyTableFile *file;
};

typedef struct {
  int descriptor;
  const AyTableSource *source;
  Index *index;
  atomic_uint end;
  atomic_bool failed;
} Writer;

static gsize index_size(gsize block_count) {
  return sizeof(Index) + block_count * sizeof(Entry);
}

static ZSTD_CCtx *new_compressor(void) {
  ZSTD_CCtx *context = ZSTD_createCCtx();
  if (context) {
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
  }
  return context;
}

/* Returns the size of the frame, after marking the writer as failed if there is none. */
static guint32 compress(Writer *writer, ZSTD_CCtx *context, guint8 *frame, gconstpointer data, gsize size) {
  const gsize made = context ? ZSTD_compress2(context, frame, ZSTD_compressBound(size), data, size) : 0;
  if (made && !ZSTD_isError(made))
    return made;
  atomic_store(&writer->failed, TRUE);
  return 0;
}

/* Returns where in the file the bytes went. */
static guint32 append(Writer *writer, gconstpointer data, guint32 size) {
  const guint32 offset = atomic_fetch_add(&writer->end, size);
  if (pwrite(writer->descriptor, data, size, offset) != size)
    atomic_store(&writer->failed, TRUE);
  return offset;
}

/* Returns the bytes used. */
static gsize fill_block(Block *block, const AyTableSource *source, int number) {
  const int first = number * BLOCK_LAYOUTS;
  memset(block, 0, offsetof(Block, planes));
  block->id = source->id;
  block->count = MIN(BLOCK_LAYOUTS, source->keys->len - first);
  AyPlane *plane = block->planes;
  for (int i = 0; i < (int)block->count; i++) {
    block->keys[i] = g_array_index(source->keys, AyLayoutKey, first + i);
    for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
      const AyRecord record = source->record(first + i, side, source->data);
      memcpy(block->longest[i][side], record.longest, sizeof record.longest);
      for (int digit = 0; digit < ay_record_digit_count(&record); digit++)
        *plane++ = *record.digits[digit];
      if (ay_record_mixed(&record))
        *plane++ = *record.lost;
    }
  }
  return (guint8 *)plane - (guint8 *)block;
}

static void write_blocks(int task, gpointer data) {
  Writer *writer = data;
  if (atomic_load(&writer->failed))
    return;
  const int first = task * BLOCKS_PER_WRITE,
            end = MIN(first + BLOCKS_PER_WRITE, (int)writer->index->block_count);
  g_autofree guint8 *frames = g_malloc(BLOCKS_PER_WRITE * ZSTD_COMPRESSBOUND(sizeof(Block)));
  ZSTD_CCtx *context = new_compressor();
  Entry *entries = writer->index->entries;
  guint32 size = 0;
  for (int i = first; i < end; i++) {
    Block block;
    const gsize used = fill_block(&block, writer->source, i);
    entries[i] = (Entry){block.keys[0], {size, compress(writer, context, frames + size, &block, used)}};
    size += entries[i].extent.size;
  }
  ZSTD_freeCCtx(context);
  const guint32 offset = append(writer, frames, size);
  for (int i = first; i < end; i++)
    entries[i].extent.offset += offset;
}

gboolean ay_table_file_write(int descriptor, const AyTableSource *source, const AyJob *job) {
  const int blocks = ((int)source->keys->len + BLOCK_LAYOUTS - 1) / BLOCK_LAYOUTS;
  const int tasks = (blocks + BLOCKS_PER_WRITE - 1) / BLOCKS_PER_WRITE;
  g_autofree Index *index = g_malloc(index_size(blocks));
  *index = (Index){FORMAT, source->id, blocks};
  Writer writer = {descriptor, source, index, sizeof(Header)};
  if (ay_parallel_for(0, tasks, write_blocks, &writer, job) < tasks || writer.failed)
    return FALSE;

  g_autofree guint8 *frame = g_malloc(ZSTD_compressBound(index_size(blocks)));
  ZSTD_CCtx *context = new_compressor();
  const guint32 size = compress(&writer, context, frame, index, index_size(blocks));
  ZSTD_freeCCtx(context);
  const Header header = {FORMAT, {append(&writer, frame, size), size}};
  return !writer.failed && pwrite(descriptor, &header, sizeof header, 0) == sizeof header;
}

/* The size of what was read, or 0 if the frame is damaged. */
static gsize read_frame(int descriptor, Extent extent, gpointer data, gsize capacity) {
  if (extent.size > ZSTD_compressBound(capacity))
    return 0;
  g_autofree guint8 *frame = g_malloc(extent.size);
  if (pread(descriptor, frame, extent.size, extent.offset) != extent.size)
    return 0;
  const gsize size = ZSTD_decompress(data, capacity, frame, extent.size);
  return ZSTD_isError(size) ? 0 : size;
}

static Index *read_index(int descriptor, AyTableId id) {
  Header header;
  if (pread(descriptor, &header, sizeof header, 0) != sizeof header || header.format != FORMAT)
    return NULL;
  const gsize capacity = index_size(ay_table_key_limit(id) / BLOCK_LAYOUTS + 1);
  g_autofree Index *index = g_malloc(capacity);
  const gsize size = read_frame(descriptor, header.index, index, capacity);
  if (size < index_size(1) || index->format != FORMAT || index->id != id ||
      size != index_size(index->block_count))
    return NULL;
  return g_memdup2(index, size);
}

AyTableFile *ay_table_file_open(int descriptor, AyTableId id) {
  struct stat status;
  Index *index = fstat(descriptor, &status) == 0 ? read_index(descriptor, id) : NULL;
  if (!index) {
    close(descriptor);
    return NULL;
  }
  AyTableFile *self = g_new(AyTableFile, 1);
  *self = (AyTableFile){1, descriptor, status.st_size, index};
  return self;
}

AyTableFile *ay_table_file_ref(AyTableFile *self) {
  atomic_fetch_add(&self->references, 1);
  return self;
}

void ay_table_file_unref(AyTableFile *self) {
  if (atomic_fetch_sub(&self->references, 1) == 1) {
    close(self->descriptor);
    g_free(self->index);
    g_free(self);
  }
}

AyTableId ay_table_file_id(const AyTableFile *self) {
  return self->index->id;
}

guint64 ay_table_file_size(const AyTableFile *self) {
  return self->size;
}

int ay_table_file_block(const AyTableFile *self, AyLayoutKey key) {
  int low = 0;
  for (int high = (int)self->index->block_count; high - low > 1;) {
    const int middle = (low + high) / 2;
    if (self->index->entries[middle].first_key <= key)
      low = middle;
    else
      high = middle;
  }
  return low;
}

AyTableReader *ay_table_reader_new(AyTableFile *file) {
  AyTableReader *self = g_aligned_alloc(1, sizeof(AyTableReader), _Alignof(AyTableReader));
  self->block_number = -1;
  self->file = ay_table_file_ref(file);
  return self;
}

void ay_table_reader_free(AyTableReader *self) {
  ay_table_file_unref(self->file);
  g_aligned_free(self);
}

const AyTableFile *ay_table_reader_file(const AyTableReader *self) {
  return self->file;
}

/* Points the record at the planes from `plane` on, and returns the plane after them. */
static const AyPlane *view_record(AyRecord *record, const guint8 longest[2], const AyPlane *plane) {
  memcpy(record->longest, longest, sizeof record->longest);
  for (int digit = 0; digit < ay_record_digit_count(record); digit++)
    record->digits[digit] = plane++;
  record->lost = ay_record_mixed(record) ? plane++ : NULL;
  return plane;
}

static gboolean load_block(AyTableReader *self, int number) {
  Block *block = &self->block;
  const Index *index = self->file->index;
  const gsize size = read_frame(self->file->descriptor, index->entries[number].extent, block, sizeof(Block));
  if (size < offsetof(Block, planes) || block->id != index->id || block->count > BLOCK_LAYOUTS)
    return FALSE;
  const AyPlane *end = block->planes;
  AyRecord record;
  for (guint i = 0; i < 2 * block->count; i++)
    end = view_record(&record, block->longest[i / 2][i % 2], end);
  return (const guint8 *)end == (const guint8 *)block + size;
}

gboolean ay_table_reader_read(AyTableReader *self, AyLayoutKey key, AyRecord records[2]) {
  const int number = ay_table_file_block(self->file, key);
  if (number != self->block_number)
    self->block_number = load_block(self, number) ? number : -1;
  if (self->block_number < 0)
    return FALSE;

  const Block *block = &self->block;
  const AyPlane *plane = block->planes;
  for (guint i = 0; i < block->count; i++) {
    for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
      plane = view_record(&records[side], block->longest[i][side], plane);
    if (block->keys[i] == key)
      return TRUE;
  }
  return FALSE;
}

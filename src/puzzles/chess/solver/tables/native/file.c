#include "puzzles/chess/solver/tables/file.h"

#include "puzzles/chess/solver/tables/parallel.h"

#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zstd.h>

/* A file is a Header, the blocks in any order, and the Index. The blocks and the index are Zstandard frames
 * with checksums. Numbers are in the machine's byte order. */
enum {
  FORMAT = 0x41590005, /* raise it whenever the bytes or the values of a table change */
  BLOCK_LAYOUTS = 8,
  CHUNK_BLOCKS = AY_CHUNK_LAYOUTS / BLOCK_LAYOUTS,
  /* What a block would take if each position had a finding to itself. */
  BLOCK_BYTES_MAX = BLOCK_LAYOUTS * 2 * AY_CHESS_SQUARES * AY_CHESS_SQUARES * (sizeof(AyTableFinding) + 4)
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
  AyFileId id;
  guint32 block_count;
  Entry entries[];
} Index;

typedef struct {
  AyFileId id;
  guint32 count;
  AyLayoutKey keys[BLOCK_LAYOUTS];
  Extent records[BLOCK_LAYOUTS][2]; /* from the start of the block, which they follow */
} Block;

struct AyTableFile {
  atomic_int references;
  int descriptor;
  guint64 size;
  Index *index;
};

struct AyTableReader {
  Block *block; /* or NULL */
  int block_number;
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

/* Findings hardly ever repeat, so the search for matches is cut to the least; the gain is Huffman coding. */
static ZSTD_CCtx *new_compressor(void) {
  ZSTD_CCtx *context = ZSTD_createCCtx();
  if (context) {
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context, ZSTD_c_hashLog, ZSTD_cParam_getBounds(ZSTD_c_hashLog).lowerBound);
    ZSTD_CCtx_setParameter(context, ZSTD_c_minMatch, ZSTD_cParam_getBounds(ZSTD_c_minMatch).upperBound);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
  }
  return context;
}

/* Adds a frame to the end of `frames`, and returns where. */
static Extent compress(Writer *writer, ZSTD_CCtx *context, GByteArray *frames, gconstpointer data,
                       gsize size) {
  const guint32 offset = frames->len;
  const gsize room = ZSTD_compressBound(size);
  g_byte_array_set_size(frames, offset + room);
  const gsize made = context ? ZSTD_compress2(context, frames->data + offset, room, data, size) : 0;
  if (!made || ZSTD_isError(made))
    atomic_store(&writer->failed, TRUE);
  else
    g_byte_array_set_size(frames, offset + made);
  return (Extent){offset, frames->len - offset};
}

/* Returns where in the file the bytes went. */
static guint32 append(Writer *writer, const GByteArray *bytes) {
  const guint32 offset = atomic_fetch_add(&writer->end, bytes->len);
  if (pwrite(writer->descriptor, bytes->data, bytes->len, offset) != bytes->len)
    atomic_store(&writer->failed, TRUE);
  return offset;
}

/* Takes the next layouts of a chunk that are to be written, from its place `*next` on. Returns how many. */
static guint fill_block(GByteArray *bytes, const AyTableSource *source, int chunk, int *next,
                        AyTableRecord records[AY_CHUNK_LAYOUTS][2]) {
  const int first = chunk * AY_CHUNK_LAYOUTS, count = MIN(AY_CHUNK_LAYOUTS, (int)source->keys->len - first);
  Block block = {source->id};
  g_byte_array_set_size(bytes, sizeof block);
  for (; *next < count && block.count < BLOCK_LAYOUTS; ++*next) {
    const int sides = source->sides ? source->sides[first + *next] : 3;
    if (!sides)
      continue;
    for (int side = 0; side < 2; side++) {
      const AyTableRecord *record = &records[*next][side];
      const Extent extent = {bytes->len, sides >> side & 1 ? ay_table_record_size(record) : 0};
      g_byte_array_append(bytes, (const guint8 *)record->first, extent.size);
      block.records[block.count][side] = extent;
    }
    block.keys[block.count++] = g_array_index(source->keys, AyLayoutKey, first + *next);
  }
  memcpy(bytes->data, &block, sizeof block);
  return block.count;
}

static void write_chunk(int chunk, gpointer data) {
  Writer *writer = data;
  const AyTableSource *source = writer->source;
  if (atomic_load(&writer->failed))
    return;
  AyTableRecord records[AY_CHUNK_LAYOUTS][2];
  gpointer memory = source->chunk(chunk, records, source->data);
  g_autoptr(GByteArray) block = g_byte_array_new();
  g_autoptr(GByteArray) frames = g_byte_array_new();
  ZSTD_CCtx *context = new_compressor();

  Entry *entries = writer->index->entries + (gsize)chunk * CHUNK_BLOCKS;
  int count = 0;
  for (int next = 0; fill_block(block, source, chunk, &next, records) > 0;)
    entries[count++] = (Entry){((const Block *)block->data)->keys[0],
                               compress(writer, context, frames, block->data, block->len)};
  ZSTD_freeCCtx(context);
  g_free(memory);
  const guint32 offset = count > 0 ? append(writer, frames) : 0;
  for (int i = 0; i < count; i++)
    entries[i].extent.offset += offset;
}

gboolean ay_table_file_write(int descriptor, const AyTableSource *source, const AyJob *job) {
  const int chunks = ((int)source->keys->len + AY_CHUNK_LAYOUTS - 1) / AY_CHUNK_LAYOUTS;
  g_autofree Index *index = g_malloc0(index_size((gsize)chunks * CHUNK_BLOCKS));
  *index = (Index){FORMAT, source->id};
  Writer writer = {descriptor, source, index, sizeof(Header)};
  if (ay_parallel_for(0, chunks, write_chunk, &writer, job) < chunks || writer.failed)
    return FALSE;
  /* Each chunk had room for the blocks of all its layouts. */
  for (int i = 0; i < chunks * CHUNK_BLOCKS; i++)
    if (index->entries[i].extent.size > 0)
      index->entries[index->block_count++] = index->entries[i];

  g_autoptr(GByteArray) frame = g_byte_array_new();
  ZSTD_CCtx *context = new_compressor();
  Header header = {FORMAT, compress(&writer, context, frame, index, index_size(index->block_count))};
  ZSTD_freeCCtx(context);
  header.index.offset = append(&writer, frame);
  return !writer.failed && pwrite(descriptor, &header, sizeof header, 0) == sizeof header;
}

/* The contents, followed by AY_PACKED_MAX zeros; or NULL if the frame is damaged or holds over `limit` bytes.
 */
static gpointer read_frame(int descriptor, Extent extent, gsize limit, gsize *size) {
  if (extent.size > ZSTD_compressBound(limit))
    return NULL;
  g_autofree guint8 *frame = g_malloc(extent.size);
  if (pread(descriptor, frame, extent.size, extent.offset) != extent.size)
    return NULL;
  *size = ZSTD_getFrameContentSize(frame, extent.size);
  if (*size > limit)
    return NULL;
  g_autofree guint8 *contents = g_malloc0(*size + AY_PACKED_MAX);
  return ZSTD_decompress(contents, *size, frame, extent.size) == *size ? g_steal_pointer(&contents) : NULL;
}

static Index *read_index(int descriptor, AyFileId id) {
  Header header;
  if (pread(descriptor, &header, sizeof header, 0) != sizeof header || header.format != FORMAT)
    return NULL;
  gsize size;
  g_autofree Index *index =
      read_frame(descriptor, header.index, index_size(ay_table_key_limit(id.table)), &size);
  if (!index || index->format != FORMAT || !ay_file_id_equal(index->id, id) || index->block_count == 0 ||
      size != index_size(index->block_count))
    return NULL;
  return g_steal_pointer(&index);
}

AyTableFile *ay_table_file_open(int descriptor, AyFileId id) {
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

AyFileId ay_table_file_id(const AyTableFile *self) {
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
  AyTableReader *self = g_new0(AyTableReader, 1);
  self->file = ay_table_file_ref(file);
  return self;
}

void ay_table_reader_free(AyTableReader *self) {
  ay_table_file_unref(self->file);
  g_free(self->block);
  g_free(self);
}

const AyTableFile *ay_table_reader_file(const AyTableReader *self) {
  return self->file;
}

static AyTableRecord record_in(const Block *block, Extent extent) {
  return ay_table_record_of((const guint8 *)block + extent.offset, extent.size);
}

static Block *read_block(const AyTableFile *file, int number) {
  gsize size;
  g_autofree Block *block = read_frame(file->descriptor, file->index->entries[number].extent,
                                       sizeof(Block) + BLOCK_BYTES_MAX, &size);
  if (!block || size < sizeof(Block) || !ay_file_id_equal(block->id, file->index->id) ||
      block->count > BLOCK_LAYOUTS)
    return NULL;
  for (guint i = 0; i < 2 * block->count; i++) {
    const Extent extent = block->records[i / 2][i % 2];
    if ((guint64)extent.offset + extent.size > size)
      return NULL;
    const AyTableRecord record = record_in(block, extent);
    if (!ay_table_record_well_formed(&record))
      return NULL;
  }
  return g_steal_pointer(&block);
}

gboolean ay_table_reader_read(AyTableReader *self, AyLayoutKey key, AyTableRecord records[2]) {
  const int number = ay_table_file_block(self->file, key);
  if (!self->block || number != self->block_number) {
    g_free(self->block);
    self->block = read_block(self->file, number);
    self->block_number = number;
  }
  for (guint i = 0; self->block && i < self->block->count; i++) {
    if (self->block->keys[i] == key) {
      for (int side = 0; side < 2; side++)
        records[side] = record_in(self->block, self->block->records[i][side]);
      return TRUE;
    }
  }
  return FALSE;
}

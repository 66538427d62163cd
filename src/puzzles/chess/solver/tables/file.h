/* A table as a file: blocks of a few layouts, each compressed and checksummed by itself, and an index. */
#pragma once

#include "puzzles/chess/solver/tables/indexing.h"
#include "puzzles/chess/solver/tables/record.h"

enum {
  AY_CHUNK_LAYOUTS = 256, /* the layouts that a thread takes at a time */
  AY_LAYOUT_BYTES = 4000  /* what the two records of a layout take in a dense table */
};

enum {
  AY_WHOLE_TABLE = 0 /* no parent has this id, which is that of the bare kings */
};

/* A file holds a whole table, or only its entrance from one parent. */
typedef struct {
  AyTableId table, parent;
} AyFileId;

static inline gboolean ay_file_id_equal(AyFileId a, AyFileId b) {
  return a.table == b.table && a.parent == b.parent;
}

/* An open file. It never changes, and any thread may use it. */
typedef struct AyTableFile AyTableFile;
/* Reads one file for one thread, and remembers the last block. */
typedef struct AyTableReader AyTableReader;

/* A table to be written. */
typedef struct {
  AyFileId id;
  const GArray *keys;  /* of AyLayoutKey, ascending */
  const guint8 *sides; /* beside them, a bit for each side to move that is to be written; NULL for all */
  /* Gives the records of the table's chunk with that number, and memory to be freed after their use. It is
   * called from many threads. */
  gpointer (*chunk)(int number, AyTableRecord records[AY_CHUNK_LAYOUTS][2], gconstpointer data);
  gconstpointer data;
} AyTableSource;

/* FALSE if a write failed or the job stopped. */
gboolean ay_table_file_write(int descriptor, const AyTableSource *source, const AyJob *job);

/* Takes the descriptor. NULL if the file is damaged, of another version, or another table. */
AyTableFile *ay_table_file_open(int descriptor, AyFileId id);
AyTableFile *ay_table_file_ref(AyTableFile *self);
void ay_table_file_unref(AyTableFile *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyTableFile, ay_table_file_unref)

AyFileId ay_table_file_id(const AyTableFile *self);
guint64 ay_table_file_size(const AyTableFile *self);
/* The number of the block that would hold this key. */
int ay_table_file_block(const AyTableFile *self, AyLayoutKey key);

AyTableReader *ay_table_reader_new(AyTableFile *file);
void ay_table_reader_free(AyTableReader *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyTableReader, ay_table_reader_free)
const AyTableFile *ay_table_reader_file(const AyTableReader *self);
/* Gives the records by AySide, valid until the next call. FALSE if the block is damaged. */
gboolean ay_table_reader_read(AyTableReader *self, AyLayoutKey key, AyTableRecord records[2]);

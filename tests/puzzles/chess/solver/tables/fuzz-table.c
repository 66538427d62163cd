/* Reads the input as the name of an ending, as a record, and as a table's file. */
#include "fuzz/fuzz.h"
#include "puzzles/chess/solver/tables/file.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static void use_record(const AyTableRecord *record) {
  AyPlane plane = {0};
  for (const AyTableFinding *each = record->first; each < record->end; each = ay_finding_next(each))
    ay_finding_toggle(each, &plane);
  ay_table_record_value(record, (int[]){61, 63});
}

static void read_as_file(const uint8_t *data, size_t size) {
  const AyTableId table = ay_layout_table(&(AyLayout){1, {{AY_TABLES_KNIGHT}}}, AY_CHESS_PASSES_NONE);
  const int descriptor = memfd_create("fuzz", 0);
  if (write(descriptor, data, size) != (ssize_t)size)
    g_error("Cannot write to memory");
  g_autoptr(AyTableFile) file = ay_table_file_open(descriptor, (AyFileId){table});
  g_autoptr(AyTableReader) reader = file ? ay_table_reader_new(file) : NULL;
  AyTableRecord records[2];
  for (AyLayoutKey key = 0; reader && key < ay_table_key_limit(table); key++)
    for (int side = 0; side < 2 && ay_table_reader_read(reader, key, records); side++)
      use_record(&records[side]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  ay_geometry_init();
  g_autofree guint8 *padded = g_malloc0(size + AY_PACKED_MAX);
  if (size > 0)
    memcpy(padded, data, size);

  AyTablesPosition material;
  if (ay_tables_parse_material((const char *)padded, &material, NULL))
    g_assert(material.count >= 2 && material.count <= AY_TABLES_MAX_MEN);
  const AyTableRecord record = ay_table_record_of(padded, size);
  if (ay_table_record_well_formed(&record))
    use_record(&record);
  read_as_file(data, size);
  return 0;
}

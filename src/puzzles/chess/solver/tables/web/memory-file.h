/* In a browser a table's "file" is one block of memory, not compressed. */
#pragma once

#include "puzzles/chess/solver/tables/file.h"

/* NULL if memory is short, or the job stopped. */
AyTableFile *ay_table_file_make(const AyTableSource *source, const AyJob *job);
/* Room for a copy of another's bytes, which the caller puts in. NULL if memory is short. */
AyTableFile *ay_table_file_reserve(gsize size);
guint8 *ay_table_file_bytes(AyTableFile *self);

/* The findings of a build, in the order of their making. Appending them is far cheaper than writing a
 * distance for each position, and takes less than half the memory. */
#pragma once

#include "puzzles/chess/solver/tables/file.h"

typedef struct AyLog AyLog;

AyLog *ay_log_new(int chunk_count);
void ay_log_free(AyLog *self);

/* Copies what one ply found in one chunk. Threads may append to different chunks or sides at the same time.
 * FALSE if memory has run out. */
gboolean ay_log_append(AyLog *self, int chunk, AySide side, int ply, const AyTableRecord *findings);

/* The value of a position of the layout at that place in the chunk; a draw if none has been found. */
AyValue ay_log_value(const AyLog *self, int chunk, int place, AySide side, const int kings[2]);
/* Sorts a chunk's findings into a record for each layout and side. Returns the memory that they lie in. */
gpointer ay_log_sort(const AyLog *self, int chunk, AyTableRecord records[AY_CHUNK_LAYOUTS][2]);

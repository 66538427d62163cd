/* The finished tables: files in the user's cache folder, or in memory where those cannot be written. Any
 * thread may call these, and other processes may use the folder meanwhile. */
#pragma once

#include "puzzles/chess/solver/tables/address.h"
#include "puzzles/chess/solver/tables/file.h"

char *ay_cache_folder(void);

/* FALSE while another process has the cache's lock. One thread at a time may use these two. */
gboolean ay_cache_try_lock(void);
void ay_cache_unlock(void);

/* A new reference, or NULL. */
AyTableFile *ay_cache_find(AyTableId id);
/* The whole table will do too. */
AyTableFile *ay_cache_find_entrance(AyFileId id);
/* Unknown if neither the table nor an entrance with that position is there. A damaged one is discarded. */
AyValue ay_cache_value(const AyAddress *address);

/* FALSE if the job stopped, or the table could be kept nowhere. */
gboolean ay_cache_save(const AyTableSource *source, const AyJob *job);
/* Deletes a damaged table, and never reads that file again. */
void ay_cache_discard(const AyTableFile *file);
/* Closes every file. Tables that were only in memory are lost. */
void ay_cache_forget(void);
/* Deletes the files used longest ago, until the rest take at most so many bytes. */
void ay_cache_trim(guint64 cap);

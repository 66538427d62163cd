/* Large blocks of memory, and how much of it there is to take. */
#pragma once

#include <glib.h>

enum {
  AY_MEGABYTE = 1000 * 1000
};

/* What can be had without swapping or passing a control group's limit, if that can be seen, and at most
 * AFTER_YOU_MEMORY_MB. */
guint64 ay_memory_available(void);
/* Zeros, in huge pages if possible, that cost nothing until they are written. NULL if they are refused. */
gpointer ay_memory_map(gsize size);
void ay_memory_unmap(gpointer memory, gsize size);

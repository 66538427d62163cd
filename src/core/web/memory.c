#include "core/memory.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

enum {
  ALIGNMENT = 64 /* enough for any vector */
};

/* From the page's script: how many megabytes one solver may take on this device. */
int ay_browser_memory_allowed(void);

guint64 ay_memory_available(void) {
  const guint64 allowed = (guint64)ay_browser_memory_allowed() * AY_MEGABYTE;
  const guint64 used = (guint)mallinfo().uordblks;
  return allowed - MIN(used, allowed);
}

gpointer ay_memory_map(gsize size) {
  gpointer memory = NULL;
  return posix_memalign(&memory, ALIGNMENT, size) == 0 ? memset(memory, 0, size) : NULL;
}

void ay_memory_unmap(gpointer memory, gsize size) {
  free(memory);
}

#include "core/memory.h"

#include <string.h>
#include <sys/mman.h>

#define CGROUP_ROOT "/sys/fs/cgroup"

/* What follows `label` in a small file, up to the end of that line; or NULL. */
static char *read_field(const char *folder, const char *name, const char *label) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *text = NULL;
  if (!g_file_get_contents(path, &text, NULL, NULL))
    return NULL;
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  for (char **line = lines; *line; line++)
    if (g_str_has_prefix(*line, label))
      return g_strdup(g_strchug(*line + strlen(label)));
  return NULL;
}

static guint64 read_number(const char *folder, const char *name, const char *label, guint64 fallback) {
  g_autofree char *field = read_field(folder, name, label);
  return field && g_ascii_isdigit(field[0]) ? g_ascii_strtoull(field, NULL, 10) : fallback;
}

/* The least room under the limits of this process's control group and of those above it. */
static guint64 room_in_control_group(void) {
  g_autofree char *group = read_field("/proc/self", "cgroup", "0::");
  g_autofree char *folder = g_strconcat(CGROUP_ROOT, group, NULL);
  guint64 room = G_MAXUINT64;
  for (; strlen(folder) >= strlen(CGROUP_ROOT); *strrchr(folder, '/') = '\0') {
    const guint64 limit = read_number(folder, "memory.max", "", G_MAXUINT64);
    if (limit < G_MAXUINT64) {
      const guint64 used =
          read_number(folder, "memory.stat", "anon ", 0) + read_number(folder, "memory.stat", "shmem ", 0);
      room = MIN(room, limit - MIN(used, limit));
    }
  }
  return room;
}

guint64 ay_memory_available(void) {
  const guint64 system = read_number("/proc", "meminfo", "MemAvailable:", G_MAXUINT32) * 1024;
  const guint64 group = room_in_control_group();
  const char *wanted = g_getenv("AFTER_YOU_MEMORY_MB");
  const guint64 allowed = wanted ? g_ascii_strtoull(wanted, NULL, 10) * AY_MEGABYTE : G_MAXUINT64;
  return MIN(MIN(system, group), allowed);
}

gpointer ay_memory_map(gsize size) {
  gpointer memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    return NULL;
  madvise(memory, size, MADV_HUGEPAGE);
  return memory;
}

void ay_memory_unmap(gpointer memory, gsize size) {
  munmap(memory, size);
}

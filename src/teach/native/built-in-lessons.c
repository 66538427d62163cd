#include "teach/built-in-lessons.h"

#include "teach/lesson-resources.h"

GStrv ay_built_in_lesson_files(void) {
  return g_resource_enumerate_children(ay_lesson_get_resource(), "/lessons", 0, NULL);
}

GBytes *ay_built_in_lesson_text(const char *file) {
  g_autofree char *path = g_strconcat("/lessons/", file, NULL);
  return g_resource_lookup_data(ay_lesson_get_resource(), path, 0, NULL);
}

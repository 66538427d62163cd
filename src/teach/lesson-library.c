/* The lessons that are built in. */
#include "teach/lesson-resources.h"
#include "teach/lesson.h"

AyLesson *ay_lesson_load(const char *id) {
  g_autofree char *path = g_strdup_printf("/lessons/%s." AY_LESSON_ENDING, id);
  g_autoptr(GBytes) bytes = g_resource_lookup_data(ay_lesson_get_resource(), path, 0, NULL);
  return bytes ? ay_lesson_parse(g_bytes_get_data(bytes, NULL), id, NULL) : NULL;
}

GPtrArray *ay_lessons_load(const AyPuzzle *puzzle) {
  GPtrArray *lessons = g_ptr_array_new_with_free_func((GDestroyNotify)ay_lesson_free);
  for (AyLesson *lesson = ay_lesson_load(puzzle->id); lesson;) {
    g_ptr_array_add(lessons, lesson);
    g_autofree char *next = g_strdup_printf("%s-%u", puzzle->id, lessons->len + 1);
    lesson = ay_lesson_load(next);
  }
  return lessons;
}

/* The lessons that are built in. */
#include "puzzles/registry.h"
#include "teach/built-in-lessons.h"
#include "teach/lesson.h"

AyLesson *ay_lesson_load(const char *id) {
  g_autofree char *file = g_strconcat(id, "." AY_LESSON_ENDING, NULL);
  g_autoptr(GBytes) bytes = ay_built_in_lesson_text(file);
  return bytes ? ay_lesson_parse(g_bytes_get_data(bytes, NULL), id, NULL) : NULL;
}

/* The id of a lesson up to its number: "logic" for "logic-2". */
static char *stem_of(const char *name, int *number) {
  const char *end = strrchr(name, '.'), *hyphen = strrchr(name, '-');
  *number = hyphen ? (int)g_ascii_strtoll(hyphen + 1, NULL, 10) : 0;
  return g_strndup(name, (*number ? hyphen : end) - name);
}

static int compare_names(gconstpointer a, gconstpointer b) {
  int numbers[2];
  g_autofree char *one = stem_of(*(char *const *)a, &numbers[0]),
                  *other = stem_of(*(char *const *)b, &numbers[1]);
  const int mixed = !ay_registry_find(one, NULL) - !ay_registry_find(other, NULL);
  return mixed ? mixed : strcmp(one, other) ? strcmp(one, other) : numbers[0] - numbers[1];
}

GPtrArray *ay_lessons_load(const AyPuzzle *puzzle) {
  GPtrArray *lessons = g_ptr_array_new_with_free_func((GDestroyNotify)ay_lesson_free);
  g_auto(GStrv) names = ay_built_in_lesson_files();
  qsort(names, g_strv_length(names), sizeof *names, compare_names);
  for (char **name = names; *name; name++) {
    int number = 0;
    g_autofree char *stem = stem_of(*name, &number), *id = g_strndup(*name, strrchr(*name, '.') - *name);
    const AyPuzzle *named = ay_registry_find(stem, NULL);
    g_autoptr(AyLesson) lesson = !named || named == puzzle ? ay_lesson_load(id) : NULL;
    if (lesson && (named || ay_lesson_puzzle(lesson) == puzzle))
      g_ptr_array_add(lessons, g_steal_pointer(&lesson));
  }
  return lessons;
}

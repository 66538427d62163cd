#include "teach/built-in-lessons.h"

#include "core/web/page.h"

GStrv ay_built_in_lesson_files(void) {
  return ay_page_list_files(AY_PAGE_LESSONS);
}

GBytes *ay_built_in_lesson_text(const char *file) {
  g_autofree char *name = g_strconcat(AY_PAGE_LESSONS, file, NULL);
  return ay_page_file(name) ? g_bytes_ref(ay_page_file(name)) : NULL;
}

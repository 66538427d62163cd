/* Any text is either refused as a lesson, or is written in a form that reads back as itself. */
#include "fuzz/fuzz.h"
#include "teach/lesson.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
  g_autoptr(GError) error = NULL;
  g_autoptr(AyLesson) lesson = ay_lesson_parse(text, NULL, &error);
  if (!lesson) {
    g_assert_true(ay_error_is_input(error) && g_utf8_validate(error->message, -1, NULL));
    return 0;
  }
  g_autofree char *written = ay_lesson_format(lesson);
  g_autoptr(AyLesson) again = ay_lesson_parse(written, NULL, &error);
  g_assert_no_error(error);
  g_assert_cmpint(again->count, ==, lesson->count);
  return 0;
}

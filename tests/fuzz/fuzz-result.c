/* Any text can be handed in. What is taken for a result can be shown, and is written back as itself. */
#include "fuzz/fuzz.h"
#include "teach/markbook.h"

static const char lesson_text[] = "[Lesson]\nTitle=T\nId=t\n"
                                  "[1]\nId=a\nText=A\nChoice1=Yes\nChoice2=No\nAnswer=1\n"
                                  "[2]\nId=b\nText=B\nAnswer=3\n"
                                  "[3]\nId=c\nPosition=after-you:sim\nTask=move\n"
                                  "[4]\nId=d\nText=D\nTask=explain\n";

static void check_text(char *text) {
  g_assert_true(!text || g_utf8_validate(text, -1, NULL));
  g_free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
  g_autoptr(AyMarkbook) book = ay_markbook_new(ay_lesson_parse(lesson_text, NULL, NULL));
  ay_markbook_add(book, "fuzz", text);
  g_assert_cmpuint(book->rows->len + book->remarks->len, >, 0);
  for (guint i = 0; i < book->remarks->len; i++)
    check_text(g_strdup(book->remarks->pdata[i]));
  for (guint i = 0; i < book->rows->len; i++) {
    const AyPupilResult *result = ((const AyMarkRow *)book->rows->pdata[i])->result;
    g_autofree char *written = ay_pupil_result_format(result);
    g_autoptr(AyPupilResult) again = ay_pupil_result_parse(written, NULL);
    g_assert_nonnull(again);
    g_assert_cmpuint(again->steps->len, ==, result->steps->len);
    check_text(ay_pupil_result_tell(result, book->lesson));
  }
  for (int step = 0; step < book->lesson->count; step++)
    check_text(ay_markbook_tell_wrong(book, step));
  g_bytes_unref(ay_markbook_to_csv(book));
  return 0;
}

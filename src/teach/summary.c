#include "teach/summary.h"

#include "teach/votes.h"

char *ay_lesson_summary(const AyLesson *lesson, AyProgress *progress) {
  GString *text = g_string_new(lesson->aim);
  for (int i = 0; i < lesson->count; i++) {
    g_autoptr(GArray) votes = ay_votes_get(progress, lesson, i);
    guint right = 0;
    for (guint j = 0; j < votes->len; j++)
      right += ay_lesson_step_accepts(&lesson->steps[i], g_array_index(votes, double, j));
    if (votes->len > 0 && ay_lesson_step_is_guess(&lesson->steps[i]))
      g_string_append_printf(g_string_append(text, text->len ? "\n" : ""),
                             _("Step %1$d: %2$u of %3$u guessed right."), i + 1, right, votes->len);
  }
  return g_string_free(text, FALSE);
}

/* How a step is named in counters, lists, progress and errors. */
#include "teach/lesson.h"

#include "core/error.h"

#include <glib/gi18n.h>

char *ay_lesson_tell_place(const AyLesson *self, int step) {
  return g_strdup_printf(self->steps[step].is_optional ? _("Step %d of %d · Extension") : _("Step %d of %d"),
                         step + 1, self->count);
}

char *ay_lesson_tell_of_step(const AyLesson *self, int step, const char *words) {
  return g_strdup_printf(self->steps[step].is_optional ? _("Step %d, extension: %s") : _("Step %d: %s"),
                         step + 1, words);
}

void ay_lesson_blame(GError **error, int step) {
  g_prefix_error(error, _("Step %d: "), step + 1);
}

gboolean ay_lesson_check_time(int step, const AyJob *job, GError **error) {
  if (!ay_job_stopped(job))
    return TRUE;
  ay_refuse(error, _("It was not solved in time"));
  ay_lesson_blame(error, step);
  return FALSE;
}

gboolean ay_lesson_reach_step(const AyLesson *self, int step, const AyJob *job, GError **error) {
  g_autofree char *doing = g_strdup_printf(_("Step %d of %d"), step + 1, self->count);
  ay_job_progress(job, (double)step / self->count, doing);
  return ay_lesson_check_time(step, job, error);
}

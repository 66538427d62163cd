#include "core/job.h"

gboolean ay_job_stopped(const AyJob *self) {
  if (!self)
    return FALSE;
  if (self->cancelled && atomic_load(self->cancelled))
    return TRUE;
  return self->deadline && g_get_monotonic_time() >= self->deadline;
}

void ay_job_progress(const AyJob *self, double fraction, const char *doing) {
  if (self && self->progress)
    self->progress(fraction, doing, self->data);
}

void ay_job_partial(const AyJob *self, const AyAnalysis *analysis) {
  if (self && self->partial)
    self->partial(analysis, self->data);
}

AyJob ay_job_within(const AyJob *self, double seconds) {
  AyJob part = self ? *self : (AyJob){0};
  const gint64 deadline = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
  part.partial = NULL;
  if (seconds > 0 && (!part.deadline || deadline < part.deadline))
    part.deadline = deadline;
  return part;
}

/* What a blocking solver is handed: when to stop, and where to report. Every function takes NULL for a
 * job that never stops, and may be called from any thread. */
#pragma once

#include "core/analysis.h"
#include "core/notebook.h"

#include <stdatomic.h>

typedef struct {
  const atomic_bool *cancelled; /* or NULL */
  gint64 deadline;              /* on the monotonic clock, or 0 */
  void (*progress)(double fraction, const char *doing, gpointer data);
  void (*partial)(const AyAnalysis *analysis, gpointer data);
  gpointer data;
  gboolean wants_guess; /* a good guess is worth time that a proof could have had */
  AyNotebook *notebook; /* or NULL */
} AyJob;

/* Whether it was cancelled or ran out of time. Ask at least every 50 ms. */
gboolean ay_job_stopped(const AyJob *self);
/* `fraction` is below 0 if it is not known. `doing` is translated, or NULL. Cheap enough to call often. */
void ay_job_progress(const AyJob *self, double fraction, const char *doing);
/* Shows what is final so far. The analysis must not change afterwards. */
void ay_job_partial(const AyJob *self, const AyAnalysis *analysis);
/* A job for a part of the work: it publishes no analysis, and stops after `seconds` too if above 0. */
AyJob ay_job_within(const AyJob *self, double seconds);

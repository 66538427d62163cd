/* Runs blocking work on a GTask thread. A run lives in a slot of its owner's: starting another there, or
 * cancelling it, empties the slot, and nothing of that run is heard again. So no stale result lands. */
#pragma once

#include "core/job.h"

typedef struct AyRun AyRun;

typedef struct {
  gpointer (*work)(gpointer input, const AyJob *job, GError **error);
  gpointer input; /* the main thread leaves it alone until the work is done */
  GDestroyNotify free_input, free_result;
  /* These are called on the main thread, and borrow their arguments. */
  gpointer owner;
  void (*done)(gpointer owner, gpointer input, gpointer result, const GError *error);
  void (*progress)(gpointer owner); /* a few times a second, once it is slow; optional */
  void (*partial)(gpointer owner, gpointer input, const AyAnalysis *analysis); /* optional */
} AyRunSpec;

typedef struct {
  double fraction;     /* below 0 if it is not known */
  double seconds_left; /* the same */
  const char *doing;   /* or NULL */
} AyRunProgress;

void ay_run_start(AyRun **slot, const AyRunSpec *spec);
void ay_run_cancel(AyRun **slot);
/* Lets a run go on in an empty slot, for its side effects. Only its progress is heard, also at its end. */
void ay_run_set_aside(AyRun **from, AyRun **to);
gconstpointer ay_run_input(const AyRun *self);
/* FALSE if there is no run, or it is too young to be worth a progress bar. */
gboolean ay_run_progress(const AyRun *self, AyRunProgress *progress);
/* Cancels every run, and turns the main context until their threads have ended. */
void ay_run_stop_all(void);

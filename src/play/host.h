/* All that the player needs from the program round it: timers, and a way to have long work done. A host
 * calls back later, from its own loop, and never from within one of these functions. */
#pragma once

#include "play/machine.h"
#include "play/order.h"

typedef struct AyTask AyTask;

typedef struct {
  /* It rings once. Its id is not 0. */
  guint (*start_timer)(guint milliseconds, AyListener ring, gpointer data);
  void (*stop_timer)(guint id);
  /* Has a copy of the order carried out, and gives a handle for that job. Unless the job is stopped, the host
   * may call ay_task_report(), and in the end calls ay_task_finish(). */
  gpointer (*start_job)(const AyOrder *order, AyTask *task);
  void (*stop_job)(gpointer job);
} AyHost;

/* Says that the job has run for long enough to deserve a progress bar, or what is final so far, or both. */
void ay_task_report(AyTask *self, gboolean is_slow, const AyAnalysis *partial);
/* Takes the outcome. The task is gone afterwards. */
void ay_task_finish(AyTask *self, AyOutcome *outcome);

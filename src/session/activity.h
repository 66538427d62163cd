/* A cancellable that also tells how far its work has got. Every _async function that solves takes one.
 *
 * Once it is cancelled, _finish gives G_IO_ERROR_CANCELLED, even if the work was done by then. So an owner
 * that cancels its activities when it goes never hears a stale result.
 *
 * Properties: "slow" (running for long enough to deserve a progress bar), "fraction" (below 0 if it is not
 * known) and "text" (what is being done, with the time left). It emits "polled" a few times a second. */
#pragma once

#include "core/job.h"

#include <gio/gio.h>

#define AY_TYPE_ACTIVITY (ay_activity_get_type())
G_DECLARE_FINAL_TYPE(AyActivity, ay_activity, AY, ACTIVITY, GCancellable)

/* Cancels and releases the activity in a field, if there is one. */
void ay_activity_clear(AyActivity **field);
/* The same, and then puts a new one there, which it returns. */
AyActivity *ay_activity_renew(AyActivity **field);

gboolean ay_activity_is_slow(AyActivity *self);
double ay_activity_get_fraction(AyActivity *self);
/* What has become final since it was last taken, or NULL. */
AyAnalysis *ay_activity_take_partial(AyActivity *self);

typedef struct {
  gpointer (*run)(gpointer input, const AyJob *job, GError **error); /* blocks, on another thread */
  GDestroyNotify free_input, free_result;
} AyWork;

/* The activity is the callback's source object. */
void ay_activity_run_async(AyActivity *self, const AyWork *work, gpointer input, GAsyncReadyCallback callback,
                           gpointer data);
gpointer ay_activity_run_finish(GAsyncResult *result, GError **error);

/* If so, the callback's owner may be gone. */
static inline gboolean ay_was_cancelled(const GError *error) {
  return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Cancels every activity, and turns the main context until their threads have ended. */
void ay_activity_stop_all(void);

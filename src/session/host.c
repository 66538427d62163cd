#include "session/host.h"

static guint start_timer(guint milliseconds, AyListener ring, gpointer data) {
  return g_timeout_add_once(milliseconds, ring, data);
}

static void stop_timer(guint id) {
  g_source_remove(id);
}

static gpointer carry_out(gpointer order, const AyJob *job, GError **error) {
  return ay_order_carry_out(order, job);
}

static void polled_cb(AyActivity *activity, gpointer task) {
  g_autoptr(AyAnalysis) partial = ay_activity_take_partial(activity);
  ay_task_report(task, ay_activity_is_slow(activity), partial);
}

/* A job that was stopped has no outcome, and its task is gone. */
static void finished_cb(GObject *activity, GAsyncResult *result, gpointer task) {
  AyOutcome *outcome = ay_activity_run_finish(result, NULL);
  if (!outcome)
    return;
  ay_task_finish(task, outcome);
  g_object_unref(activity);
}

static gpointer start_job(const AyOrder *order, AyTask *task) {
  static const AyWork work = {carry_out, (GDestroyNotify)ay_order_free, (GDestroyNotify)ay_outcome_free};
  AyActivity *activity = g_object_new(AY_TYPE_ACTIVITY, NULL);
  g_signal_connect(activity, "polled", G_CALLBACK(polled_cb), task);
  ay_activity_run_async(activity, &work, ay_order_copy(order), finished_cb, task);
  return activity;
}

static void stop_job(gpointer job) {
  AyActivity *activity = job;
  ay_activity_clear(&activity);
}

const AyHost ay_desktop_host = {start_timer, stop_timer, start_job, stop_job};

AyActivity *ay_host_find_activity(const AyMatch *match) {
  g_return_val_if_fail(ay_match_get_host(match) == &ay_desktop_host, NULL);
  const AyTask *task = ay_match_get_slow_task(match);
  return task ? task->job : NULL;
}

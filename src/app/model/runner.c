#include "app/model/runner.h"

enum {
  POLL_MS = 150,
  POLLS_UNTIL_SLOW = 2
};
#define LEAST_FRACTION_TO_FORECAST 0.05

typedef struct {
  double fraction;
  char *doing;
  AyAnalysis *partial;
} News;

struct AyRun {
  AyRunSpec spec;
  AyRun **slot; /* NULL once it is cancelled */
  GCancellable *cancellable;
  gint64 began;
  guint poll_id, polls;
  News shown;
  GMutex lock;
  News posted; /* under the lock */
};

static GSList *running;

static void post_progress(double fraction, const char *doing, gpointer data) {
  AyRun *self = data;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  self->posted.fraction = fraction;
  if (g_strcmp0(doing, self->posted.doing) != 0) {
    g_free(self->posted.doing);
    self->posted.doing = g_strdup(doing);
  }
}

static void post_partial(const AyAnalysis *analysis, gpointer data) {
  AyRun *self = data;
  g_mutex_lock(&self->lock);
  g_clear_pointer(&self->posted.partial, ay_analysis_unref);
  self->posted.partial = ay_analysis_ref(analysis);
  g_mutex_unlock(&self->lock);
}

static gboolean poll_cb(gpointer data) {
  AyRun *self = data;
  g_free(self->shown.doing);
  g_mutex_lock(&self->lock);
  self->shown = (News){self->posted.fraction, g_strdup(self->posted.doing)};
  g_autoptr(AyAnalysis) partial = g_steal_pointer(&self->posted.partial);
  g_mutex_unlock(&self->lock);
  if (partial && self->spec.partial)
    self->spec.partial(self->spec.owner, self->spec.input, partial);
  if (++self->polls >= POLLS_UNTIL_SLOW && self->slot && self->spec.progress)
    self->spec.progress(self->spec.owner);
  return G_SOURCE_CONTINUE;
}

static void work_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  AyRun *self = data;
  const AyJob job = {
      .cancellable = cancellable, .progress = post_progress, .partial = post_partial, .data = self};
  GError *error = NULL;
  gpointer result = self->spec.work(self->spec.input, &job, &error);
  if (error)
    g_task_return_error(task, error);
  else
    g_task_return_pointer(task, result, NULL);
}

static void leave_slot(AyRun *self) {
  g_clear_handle_id(&self->poll_id, g_source_remove);
  *self->slot = NULL;
  self->slot = NULL;
}

static void finished_cb(GObject *source, GAsyncResult *task, gpointer data) {
  AyRun *self = data;
  g_autoptr(GError) error = NULL;
  gpointer result = g_task_propagate_pointer(G_TASK(task), &error);
  if (self->slot) {
    leave_slot(self);
    if (self->spec.done)
      self->spec.done(self->spec.owner, self->spec.input, result, error);
    else
      self->spec.progress(self->spec.owner);
  }
  if (result && self->spec.free_result)
    self->spec.free_result(result);
  if (self->spec.free_input)
    self->spec.free_input(self->spec.input);
  g_clear_pointer(&self->posted.partial, ay_analysis_unref);
  g_free(self->posted.doing);
  g_free(self->shown.doing);
  g_object_unref(self->cancellable);
  g_mutex_clear(&self->lock);
  running = g_slist_remove(running, self);
  g_free(self);
}

void ay_run_start(AyRun **slot, const AyRunSpec *spec) {
  ay_run_cancel(slot);
  AyRun *self = *slot = g_new(AyRun, 1);
  *self = (AyRun){.spec = *spec,
                  .slot = slot,
                  .cancellable = g_cancellable_new(),
                  .began = g_get_monotonic_time(),
                  .poll_id = g_timeout_add(POLL_MS, poll_cb, self),
                  .posted.fraction = -1};
  g_mutex_init(&self->lock);
  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, finished_cb, self);
  g_task_set_source_tag(task, ay_run_start);
  g_task_set_check_cancellable(task, FALSE);
  g_task_set_task_data(task, self, NULL);
  running = g_slist_prepend(running, self);
  g_task_run_in_thread(task, work_in_thread);
}

static void cancel(AyRun *self) {
  g_cancellable_cancel(self->cancellable);
  leave_slot(self);
}

void ay_run_cancel(AyRun **slot) {
  if (*slot)
    cancel(*slot);
}

void ay_run_set_aside(AyRun **from, AyRun **to) {
  *to = g_steal_pointer(from);
  (*to)->spec.done = NULL;
  (*to)->spec.partial = NULL;
  (*to)->slot = to;
}

gconstpointer ay_run_input(const AyRun *self) {
  return self->spec.input;
}

gboolean ay_run_progress(const AyRun *self, AyRunProgress *progress) {
  if (!self || self->polls < POLLS_UNTIL_SLOW)
    return FALSE;
  const double fraction = self->shown.fraction;
  const double spent = (double)(g_get_monotonic_time() - self->began) / G_USEC_PER_SEC;
  *progress = (AyRunProgress){fraction,
                              fraction >= LEAST_FRACTION_TO_FORECAST ? spent * (1 - fraction) / fraction : -1,
                              self->shown.doing};
  return TRUE;
}

void ay_run_stop_all(void) {
  while (running) {
    for (GSList *at = running; at; at = at->next)
      if (((AyRun *)at->data)->slot)
        cancel(at->data);
    g_main_context_iteration(NULL, TRUE);
  }
}

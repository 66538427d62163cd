#include "session/activity.h"

#include "core/forecast.h"
#include "core/text.h"
#include "session/properties.h"

enum {
  POLL_MS = 150,
  POLLS_UNTIL_SLOW = 2
};

enum {
  PROP_FRACTION = 1,
  PROP_TEXT,
  PROP_SLOW,
  PROP_COUNT
};

typedef struct {
  double fraction;
  char *doing;
  AyAnalysis *partial;
} Progress;

/* A solver may report thousands of times a second, so it posts and the main thread polls. */
struct _AyActivity {
  GCancellable parent_instance;
  atomic_bool cancelled; /* for the solver, which knows no GIO */
  const AyWork *work;
  GAsyncReadyCallback callback;
  AyForecast forecast;
  guint poll_id, polls;
  Progress shown;
  GValue told[PROP_COUNT];
  GMutex lock;
  Progress posted; /* under the lock */
};

G_DEFINE_FINAL_TYPE(AyActivity, ay_activity, G_TYPE_CANCELLABLE)

static GParamSpec *properties[PROP_COUNT];
static guint polled_signal;
static GSList *running;

void ay_activity_clear(AyActivity **field) {
  g_autoptr(AyActivity) old = g_steal_pointer(field);
  g_cancellable_cancel(G_CANCELLABLE(old));
}

AyActivity *ay_activity_renew(AyActivity **field) {
  ay_activity_clear(field);
  return *field = g_object_new(AY_TYPE_ACTIVITY, NULL);
}

gboolean ay_activity_is_slow(AyActivity *self) {
  return self && self->poll_id && self->polls >= POLLS_UNTIL_SLOW;
}

AyAnalysis *ay_activity_take_partial(AyActivity *self) {
  return g_steal_pointer(&self->shown.partial);
}

double ay_activity_get_fraction(AyActivity *self) {
  return self->shown.fraction;
}

static void post_progress(double fraction, const char *doing, gpointer data) {
  AyActivity *self = data;
  g_mutex_lock(&self->lock);
  self->posted.fraction = fraction;
  if (g_strcmp0(doing, self->posted.doing) != 0)
    ay_text_set(&self->posted.doing, doing);
  g_mutex_unlock(&self->lock);
}

static void post_partial(const AyAnalysis *analysis, gpointer data) {
  AyActivity *self = data;
  g_mutex_lock(&self->lock);
  g_clear_pointer(&self->posted.partial, ay_analysis_unref);
  self->posted.partial = ay_analysis_ref(analysis);
  g_mutex_unlock(&self->lock);
}

static gboolean poll_cb(gpointer data) {
  AyActivity *self = data;
  if (g_cancellable_is_cancelled(data))
    return G_SOURCE_CONTINUE;
  g_mutex_lock(&self->lock);
  AyAnalysis *partial = g_steal_pointer(&self->posted.partial);
  self->shown.fraction = self->posted.fraction;
  ay_text_set(&self->shown.doing, self->posted.doing);
  g_mutex_unlock(&self->lock);
  if (partial) {
    g_clear_pointer(&self->shown.partial, ay_analysis_unref);
    self->shown.partial = partial;
  }
  ay_forecast_note(&self->forecast, self->shown.fraction, g_get_monotonic_time());
  self->polls++;
  ay_notify_changes(self, properties, self->told, PROP_COUNT);
  if (!g_cancellable_is_cancelled(data))
    g_signal_emit(self, polled_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void work_in_thread(GTask *task, gpointer source, gpointer input, GCancellable *cancellable) {
  AyActivity *self = source;
  const AyJob job = {
      .cancelled = &self->cancelled, .progress = post_progress, .partial = post_partial, .data = self};
  GError *error = NULL;
  gpointer result = self->work->run(input, &job, &error);
  if (error)
    g_task_return_error(task, error);
  else
    g_task_return_pointer(task, result, result ? self->work->free_result : NULL);
}

static void finished_cb(GObject *source, GAsyncResult *result, gpointer data) {
  AyActivity *self = AY_ACTIVITY(source);
  g_clear_handle_id(&self->poll_id, g_source_remove);
  running = g_slist_remove(running, self);
  self->callback(source, result, data);
  if (self->polls > 0)
    ay_notify_changes(self, properties, self->told, PROP_COUNT);
}

void ay_activity_run_async(AyActivity *self, const AyWork *work, gpointer input, GAsyncReadyCallback callback,
                           gpointer data) {
  g_assert(!self->work);
  self->work = work;
  self->callback = callback;
  self->poll_id = g_timeout_add(POLL_MS, poll_cb, self);
  running = g_slist_prepend(running, self);
  g_autoptr(GTask) task = g_task_new(self, G_CANCELLABLE(self), finished_cb, data);
  g_task_set_source_tag(task, ay_activity_run_async);
  g_task_set_task_data(task, input, work->free_input);
  g_task_run_in_thread(task, work_in_thread);
}

gpointer ay_activity_run_finish(GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}

void ay_activity_stop_all(void) {
  while (running) {
    for (GSList *at = running; at; at = at->next)
      g_cancellable_cancel(at->data);
    g_main_context_iteration(NULL, TRUE);
  }
}

static void ay_activity_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  AyActivity *self = AY_ACTIVITY(object);
  if (id == PROP_FRACTION)
    g_value_set_double(value, self->shown.fraction);
  else if (id == PROP_TEXT)
    g_value_take_string(
        value, ay_forecast_tell(&self->forecast, self->shown.doing ? self->shown.doing : _("Solving…")));
  else
    g_value_set_boolean(value, ay_activity_is_slow(self));
}

static void ay_activity_finalize(GObject *object) {
  AyActivity *self = AY_ACTIVITY(object);
  g_clear_pointer(&self->posted.partial, ay_analysis_unref);
  g_clear_pointer(&self->shown.partial, ay_analysis_unref);
  g_free(self->posted.doing);
  g_free(self->shown.doing);
  ay_forget_told(self->told, PROP_COUNT);
  g_mutex_clear(&self->lock);
  G_OBJECT_CLASS(ay_activity_parent_class)->finalize(object);
}

static void ay_activity_cancelled(GCancellable *cancellable) {
  AY_ACTIVITY(cancellable)->cancelled = TRUE;
}

static void ay_activity_class_init(AyActivityClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = ay_activity_get_property;
  object_class->finalize = ay_activity_finalize;
  G_CANCELLABLE_CLASS(klass)->cancelled = ay_activity_cancelled;
  polled_signal = ay_plain_signal("polled", AY_TYPE_ACTIVITY);
  properties[PROP_FRACTION] =
      g_param_spec_double("fraction", NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, AY_READABLE);
  properties[PROP_TEXT] = ay_text_property("text", AY_READABLE);
  properties[PROP_SLOW] = ay_flag_property("slow", AY_READABLE);
  g_object_class_install_properties(object_class, PROP_COUNT, properties);
}

static void ay_activity_init(AyActivity *self) {
  self->posted.fraction = self->shown.fraction = -1;
  g_mutex_init(&self->lock);
}

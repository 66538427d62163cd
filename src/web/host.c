#include "web/host.h"

#include "core/analysis-parcel.h"
#include "web/browser.h"
#include "web/exports.h"
#include "web/parcel.h"

enum {
  SLOW_AFTER_MS = 300
};

typedef struct {
  AyListener ring;
  gpointer data;
} Timer;

typedef struct {
  guint id;
  AyTask *task;
  AyAlarm turning_slow;
  AyWebProgress progress;
} Job;

/* Timers and jobs by their ids, of which none is used twice. */
static GHashTable *pending;

static guint add_pending(gpointer item) {
  static guint last_id;
  if (!pending)
    pending = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_hash_table_insert(pending, GUINT_TO_POINTER(++last_id), item);
  return last_id;
}

static gpointer find_pending(guint id) {
  return g_hash_table_lookup(pending, GUINT_TO_POINTER(id));
}

static guint start_timer(guint milliseconds, AyListener ring, gpointer data) {
  const guint id = add_pending(g_memdup2(&(Timer){ring, data}, sizeof(Timer)));
  ay_browser_start_timer(id, milliseconds);
  return id;
}

static void stop_timer(guint id) {
  ay_browser_stop_timer(id);
  g_hash_table_remove(pending, GUINT_TO_POINTER(id));
}

void ay_web_ring(guint id) {
  const Timer timer = *(const Timer *)find_pending(id);
  g_hash_table_remove(pending, GUINT_TO_POINTER(id));
  timer.ring(timer.data);
}

static void turn_slow(gpointer job) {
  ay_task_report(((Job *)job)->task, TRUE, NULL);
}

static gpointer start_job(const AyOrder *order, AyTask *task) {
  Job *job = g_new(Job, 1);
  *job = (Job){add_pending(job), task, .progress = {-1}};
  ay_alarm_set(&job->turning_slow, &ay_web_host, SLOW_AFTER_MS, turn_slow, job);
  g_autoptr(GVariant) packed = g_variant_ref_sink(ay_order_pack(order));
  g_autoptr(GBytes) parcel = ay_parcel_wrap(packed);
  ay_browser_start_job(job->id, g_bytes_get_data(parcel, NULL), g_bytes_get_size(parcel));
  return job;
}

static void forget_job(Job *job) {
  ay_alarm_clear(&job->turning_slow);
  g_free(job->progress.doing);
  g_hash_table_remove(pending, GUINT_TO_POINTER(job->id));
}

static void stop_job(gpointer job) {
  ay_browser_stop_job(((Job *)job)->id);
  forget_job(job);
}

const AyHost ay_web_host = {start_timer, stop_timer, start_job, stop_job};

const AyWebProgress *ay_web_host_find_progress(const AyMatch *match) {
  const AyTask *task = ay_match_get_slow_task(match);
  return task ? &((const Job *)task->job)->progress : NULL;
}

void ay_web_job_progressed(guint id, double fraction, const char *doing) {
  Job *job = find_pending(id);
  job->progress.fraction = fraction;
  ay_text_set(&job->progress.doing, doing);
  if (ay_task_is_slow(job->task))
    ay_browser_update();
}

void ay_web_job_advanced(guint id, gconstpointer parcel, gsize size) {
  AyTask *task = ((Job *)find_pending(id))->task;
  g_autoptr(GVariant) packed = ay_parcel_unwrap(parcel, size);
  g_autoptr(AyAnalysis) partial = ay_analysis_unpack(packed, task->order->position);
  ay_task_report(task, ay_task_is_slow(task), partial);
}

static void finish(Job *job, AyOutcome *outcome) {
  AyTask *task = job->task;
  forget_job(job);
  ay_task_finish(task, outcome);
}

void ay_web_job_finished(guint id, gconstpointer parcel, gsize size) {
  g_autoptr(GVariant) packed = ay_parcel_unwrap(parcel, size);
  Job *job = find_pending(id);
  finish(job, ay_outcome_unpack(packed, job->task->order));
}

void ay_web_job_failed(guint id) {
  const char *cause = _("This browser has too little memory to solve this, so the answer is unknown.");
  AyOutcome *outcome = g_new0(AyOutcome, 1);
  outcome->error = g_error_new_literal(AY_ERROR, AY_ERROR_FAILED, cause);
  outcome->ply = AY_LOST_UNKNOWN_WHERE;
  outcome->judgement = g_memdup2(&(AyJudgement){AY_MARK_UNKNOWN, g_strdup(cause)}, sizeof(AyJudgement));
  Job *job = find_pending(id);
  const AyOrder *order = job->task->order;
  /* With no time at all, a map has only its first position. */
  if (order->kind == AY_ORDER_MAP)
    outcome->map = ay_proof_map(order->position, order->argued, &(AyJob){.deadline = 1});
  finish(job, outcome);
}

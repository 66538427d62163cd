#include "play/queue-host.h"

typedef struct {
  guint id;
  guint64 due;
  AyListener ring;
  gpointer data;
} Timer;

typedef struct {
  AyOrder *order;
  AyTask *task;
} Job;

static GQueue timers, jobs;
static guint64 now;

static int compare_times(gconstpointer a, gconstpointer b, gpointer data) {
  return ((const Timer *)a)->due <= ((const Timer *)b)->due ? -1 : 1;
}

static guint start_timer(guint milliseconds, AyListener ring, gpointer data) {
  static guint last_id;
  const Timer timer = {++last_id, now + milliseconds, ring, data};
  g_queue_insert_sorted(&timers, g_memdup2(&timer, sizeof timer), compare_times, NULL);
  return timer.id;
}

static void stop_timer(guint id) {
  GList *link = timers.head;
  while (((Timer *)link->data)->id != id)
    link = link->next;
  g_free(link->data);
  g_queue_delete_link(&timers, link);
}

static gpointer start_job(const AyOrder *order, AyTask *task) {
  const Job job = {ay_order_copy(order), task};
  g_queue_push_tail(&jobs, g_memdup2(&job, sizeof job));
  return g_queue_peek_tail(&jobs);
}

static void stop_job(gpointer job) {
  g_assert_true(g_queue_remove(&jobs, job));
  ay_order_free(((Job *)job)->order);
  g_free(job);
}

const AyHost ay_test_host = {start_timer, stop_timer, start_job, stop_job};

guint ay_test_count_jobs(void) {
  return jobs.length;
}

static void run_job(void) {
  g_autofree Job *job = g_queue_pop_head(&jobs);
  ay_task_finish(job->task, ay_order_carry_out(job->order, NULL));
  ay_order_free(job->order);
}

static void ring_timer(void) {
  g_autofree Timer *timer = g_queue_pop_head(&timers);
  now = timer->due;
  timer->ring(timer->data);
}

void ay_test_settle(void) {
  while (jobs.length > 0 || timers.length > 0)
    (jobs.length > 0 ? run_job : ring_timer)();
}

#include "core/job.h"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
  MAX_WORKERS = 64,
  WORKER_NICENESS = 10
};

gboolean ay_job_stopped(const AyJob *self) {
  return self && (g_cancellable_is_cancelled(self->cancellable) ||
                  (self->deadline && g_get_monotonic_time() >= self->deadline));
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

int ay_worker_count(void) {
  const char *wanted = g_getenv("AFTER_YOU_THREADS");
  const gint64 count = wanted ? g_ascii_strtoll(wanted, NULL, 10) : g_get_num_processors();
  return (int)CLAMP(count, 1, MAX_WORKERS);
}

typedef struct {
  pthread_t thread;
  int index;
  void (*work)(int worker, gpointer data);
  gpointer data;
} Worker;

static void *run_worker(void *data) {
  const Worker *worker = data;
  setpriority(PRIO_PROCESS, gettid(), WORKER_NICENESS);
  worker->work(worker->index, worker->data);
  return NULL;
}

/* These are pthreads, not GThreads, so that ThreadSanitizer sees them start and end. */
void ay_run_workers(int count, void (*work)(int worker, gpointer data), gpointer data) {
  g_autofree Worker *workers = g_new(Worker, count);
  for (int i = 0; i < count; i++) {
    workers[i] = (Worker){.index = i, .work = work, .data = data};
    const int failure = pthread_create(&workers[i].thread, NULL, run_worker, &workers[i]);
    if (failure)
      g_error("Cannot start a thread: %s", g_strerror(failure));
  }
  for (int i = 0; i < count; i++)
    pthread_join(workers[i].thread, NULL);
}

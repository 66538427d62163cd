#include "puzzles/chess/solver/tables/parallel.h"

#include "core/threads.h"

#include <stdatomic.h>

enum {
  TASKS_WORTH_A_THREAD = 8
};

typedef struct {
  atomic_int next;
  int end;
  void (*task)(int index, gpointer data);
  gpointer data;
  const AyJob *job;
} Loop;

static void work(int worker, gpointer data) {
  Loop *loop = data;
  while (!ay_job_stopped(loop->job)) {
    const int index = atomic_fetch_add_explicit(&loop->next, 1, memory_order_relaxed);
    if (index >= loop->end)
      return;
    loop->task(index, loop->data);
  }
}

int ay_parallel_for(int first, int end, void (*task)(int index, gpointer data), gpointer data,
                    const AyJob *job) {
  Loop loop = {first, end, task, data, job};
  const int useful = (end - first) / TASKS_WORTH_A_THREAD;
  const int workers = useful > 1 ? ay_worker_count() : 1;
  if (workers > 1)
    ay_run_workers(MIN(workers, useful), work, &loop);
  else
    work(0, &loop);
  return MIN(atomic_load(&loop.next), end);
}

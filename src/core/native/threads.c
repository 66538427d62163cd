/* These are pthreads, not GThreads, since ThreadSanitizer cannot see GLib's locks. */
#include "core/threads.h"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
  MAX_WORKERS = 64,
  WORKER_NICENESS = 10
};

/* On Linux a mutex of all zeros is ready for use. */
G_STATIC_ASSERT(sizeof(AyLock) >= sizeof(pthread_mutex_t));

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

void ay_lock(AyLock *self) {
  pthread_mutex_lock((pthread_mutex_t *)self);
}

gboolean ay_try_lock(AyLock *self) {
  return pthread_mutex_trylock((pthread_mutex_t *)self) == 0;
}

void ay_unlock(AyLock *self) {
  pthread_mutex_unlock((pthread_mutex_t *)self);
}

void ay_call_later(int seconds, void (*call)(gpointer unused)) {
  g_timeout_add_once(seconds * 1000, call, NULL);
}

typedef struct Cache {
  const AyCacheKind *kind;
  gpointer block;
  struct Cache *next;
} Cache;

static void free_caches(gpointer first) {
  for (Cache *cache = first, *next; cache; cache = next) {
    next = cache->next;
    cache->kind->clear(cache->block);
    g_free(cache->block);
    g_free(cache);
  }
}

gpointer ay_thread_cache(const AyCacheKind *kind) {
  static GPrivate caches = G_PRIVATE_INIT(free_caches);
  for (const Cache *cache = g_private_get(&caches); cache; cache = cache->next)
    if (cache->kind == kind)
      return cache->block;
  Cache *cache = g_new(Cache, 1);
  *cache = (Cache){kind, g_malloc0(kind->size), g_private_get(&caches)};
  g_private_set(&caches, cache);
  return cache->block;
}

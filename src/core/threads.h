/* Threads and locks for solvers. A host that has only one thread runs the workers one after the other. */
#pragma once

#include <glib.h>

/* The number of cores, or AFTER_YOU_THREADS if that is set. */
int ay_worker_count(void);
/* Runs `work` once on each of `count` low-priority threads, and waits for them all. */
void ay_run_workers(int count, void (*work)(int worker, gpointer data), gpointer data);

/* All zeros is an open lock. It needs no clearing. */
typedef struct {
  gint64 room[6];
} AyLock;

void ay_lock(AyLock *self);
gboolean ay_try_lock(AyLock *self);
void ay_unlock(AyLock *self);

/* For freeing what a solver keeps for a while. A program that ends sooner never makes the call. */
void ay_call_later(int seconds, void (*call)(gpointer unused));

/* A kind of cache, of which each thread has its own. Its address names it. */
typedef struct {
  gsize size;
  GDestroyNotify clear; /* called on the block when its thread ends */
} AyCacheKind;

/* The calling thread's block of this kind, which starts as all zeros. */
gpointer ay_thread_cache(const AyCacheKind *kind);

/* A page from a file has no shared memory, so each copy of the program has one thread. */
#include "core/threads.h"

int ay_worker_count(void) {
  return 1;
}

void ay_run_workers(int count, void (*work)(int worker, gpointer data), gpointer data) {
  for (int worker = 0; worker < count; worker++)
    work(worker, data);
}

void ay_lock(AyLock *self) {
}

gboolean ay_try_lock(AyLock *self) {
  return TRUE;
}

void ay_unlock(AyLock *self) {
}

/* WebAssembly never gives memory back, so nothing is gained by freeing it early. */
void ay_call_later(int seconds, void (*call)(gpointer unused)) {
}

gpointer ay_thread_cache(const AyCacheKind *kind) {
  static GHashTable *blocks;
  if (!blocks)
    blocks = g_hash_table_new(NULL, NULL);
  if (!g_hash_table_contains(blocks, kind))
    g_hash_table_insert(blocks, (gpointer)kind, g_malloc0(kind->size));
  return g_hash_table_lookup(blocks, kind);
}

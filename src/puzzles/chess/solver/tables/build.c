#include "puzzles/chess/solver/tables/build.h"

#include "core/memory.h"
#include "puzzles/chess/solver/tables/cache.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <pthread.h>
#include <sys/file.h>
#include <unistd.h>

enum {
  WAIT_MICROSECONDS = 5000,
  PAUSE_SECONDS = 60,
  PATIENCE_SECONDS = 30 /* with another process, which may have been suspended */
};

static pthread_mutex_t large_turn = PTHREAD_MUTEX_INITIALIZER, small_turn = PTHREAD_MUTEX_INITIALIZER;

/* Every move and undo stops the job in hand and starts another, which most often wants the same tables. So
 * a large build that is stopped is kept for a while, to be taken up again. */
static struct {
  pthread_mutex_t lock;
  AyRetrograde *solver;
  gint64 expiry;
} paused = {PTHREAD_MUTEX_INITIALIZER};

/* The paused solver, if any, unless it is to be kept until after `time`. */
static AyRetrograde *take_paused(gint64 time) {
  pthread_mutex_lock(&paused.lock);
  AyRetrograde *solver = paused.expiry <= time ? g_steal_pointer(&paused.solver) : NULL;
  pthread_mutex_unlock(&paused.lock);
  return solver;
}

static void drop_paused(gint64 time) {
  AyRetrograde *solver = take_paused(time);
  if (solver)
    ay_retrograde_free(solver);
}

void ay_build_forget(void) {
  drop_paused(G_MAXINT64);
}

static void expire_paused(gpointer data) {
  drop_paused(g_get_monotonic_time());
}

/* Takes the solver. Only the holder of the large turn may call this, having emptied the place before. */
static void pause_solver(AyRetrograde *solver) {
  pthread_mutex_lock(&paused.lock);
  paused.solver = solver;
  paused.expiry = g_get_monotonic_time() + PAUSE_SECONDS * G_TIME_SPAN_SECOND;
  pthread_mutex_unlock(&paused.lock);
  g_timeout_add_once(PAUSE_SECONDS * 1000, expire_paused, NULL);
}

static gboolean is_large(AyTableId table) {
  return ay_table_men(table) == AY_LAYOUT_MAX_MEN;
}

static gboolean is_cached(AyTableId table) {
  g_autoptr(AyTableFile) file = ay_cache_find(table);
  return file != NULL;
}

static gboolean lack_memory(guint64 needed, GError **error) {
  g_autofree char *size = g_format_size(needed);
  g_set_error(error, AY_ERROR, AY_ERROR_FAILED,
              /* Translators: %s is an amount of memory, such as "320 MB". */
              _("There is too little free memory to solve this ending, which needs %s."), size);
  return FALSE;
}

/* A large table below the root that could be built first, by itself, to save memory; or 0. */
static AyTableId find_part(const AyGraph *graph) {
  for (int i = 1; i < graph->table_count; i++)
    if (!graph->tables[i]->file && is_large(graph->tables[i]->id))
      return graph->tables[i]->id;
  return 0;
}

typedef struct {
  const AyJob *job;
  AyBuildWatch watch;
  gpointer data;
} Client;

/* Takes the solver, and returns the state that it was left in. */
static AyRetrogradeState run(AyRetrograde *solver, AyTableId table, const Client *client) {
  while (ay_retrograde_state(solver) <= AY_RETROGRADE_SAVING && !ay_job_stopped(client->job)) {
    ay_job_progress(client->job, ay_retrograde_progress(solver),
                    ay_retrograde_state(solver) == AY_RETROGRADE_SOLVING
                        ? _("Working backwards from checkmate")
                        : _("Saving the results"));
    ay_retrograde_step(solver, client->job);
    if (client->watch)
      client->watch(solver, client->data);
  }
  const AyRetrogradeState state = ay_retrograde_state(solver);
  if (state <= AY_RETROGRADE_SAVING && is_large(table))
    pause_solver(solver);
  else
    ay_retrograde_free(solver);
  return state;
}

static gboolean build(AyTableId table, const Client *client, GError **error) {
  while (!ay_job_stopped(client->job) && !is_cached(table)) {
    g_autoptr(AyRetrograde) resumed = is_large(table) ? take_paused(G_MAXINT64) : NULL;
    if (resumed && ay_retrograde_covers(resumed, table) &&
        run(g_steal_pointer(&resumed), table, client) <= AY_RETROGRADE_DONE)
      break;
    g_clear_pointer(&resumed, ay_retrograde_free);

    g_autoptr(AyGraph) graph = ay_graph_new(table, client->job);
    if (!graph)
      break;
    const guint64 needed = ay_retrograde_memory(graph);
    const AyTableId part = find_part(graph);
    AyRetrograde *solver =
        needed <= ay_memory_available() ? ay_retrograde_new(g_steal_pointer(&graph)) : NULL;
    g_clear_pointer(&graph, ay_graph_free);
    const AyRetrogradeState state = solver ? run(solver, table, client) : AY_RETROGRADE_STARVED;
    if (state <= AY_RETROGRADE_DONE)
      break;
    if (state == AY_RETROGRADE_SPOILT)
      continue;
    if (part && !build(part, client, error))
      return FALSE;
    if (!part || !(ay_job_stopped(client->job) || is_cached(part)))
      return lack_memory(needed, error);
  }
  return TRUE;
}

/* Sleeps a little, and returns whether the table is still wanted. */
static gboolean wait_for_other(AyTableId table, const AyJob *job) {
  ay_job_progress(job, -1, _("Waiting for another ending to be solved"));
  g_usleep(WAIT_MICROSECONDS);
  return !ay_job_stopped(job) && !is_cached(table);
}

/* Lets another process finish its large build first, which is often the same one. This only saves time and
 * memory: the files are safe without it. Returns a descriptor to close afterwards, or -1. */
static int lock_folder(AyTableId table, const AyJob *job) {
  g_autofree char *folder = ay_cache_folder();
  g_mkdir_with_parents(folder, 0700);
  const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  const gint64 deadline = g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
  while (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    if (g_get_monotonic_time() > deadline || !wait_for_other(table, job))
      break;
  return descriptor;
}

gboolean ay_build(AyTableId table, const AyJob *job, AyBuildWatch watch, gpointer data, GError **error) {
  pthread_mutex_t *turn = is_large(table) ? &large_turn : &small_turn;
  while (pthread_mutex_trylock(turn) != 0)
    if (!wait_for_other(table, job))
      return TRUE;
  const int folder = is_large(table) ? lock_folder(table, job) : -1;
  const gboolean enough_memory = build(table, &(Client){job, watch, data}, error);
  if (folder >= 0)
    close(folder);
  pthread_mutex_unlock(turn);
  return enough_memory;
}

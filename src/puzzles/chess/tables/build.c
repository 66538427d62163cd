#include "puzzles/chess/tables/build.h"

#include "puzzles/chess/tables/cache.h"
#include "puzzles/chess/tables/memory.h"

#include <glib/gi18n.h>
#include <pthread.h>

enum {
  WAIT_MICROSECONDS = 5000
};

static pthread_mutex_t large_turn = PTHREAD_MUTEX_INITIALIZER, small_turn = PTHREAD_MUTEX_INITIALIZER;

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

static AySolverState run(AySolver *solver, const AyJob *job, AyBuildWatch watch, gpointer data) {
  while (ay_solver_state(solver) <= AY_SOLVER_SAVING && !ay_job_stopped(job)) {
    ay_job_progress(job, ay_solver_progress(solver),
                    ay_solver_state(solver) == AY_SOLVER_SOLVING ? _("Working backwards from checkmate")
                                                                 : _("Saving the results"));
    ay_solver_step(solver, job);
    if (watch)
      watch(solver, data);
  }
  return ay_solver_state(solver);
}

static gboolean build(AyTableId table, const AyJob *job, AyBuildWatch watch, gpointer data, GError **error) {
  while (!ay_job_stopped(job) && !is_cached(table)) {
    g_autoptr(AyGraph) graph = ay_graph_new(table, job);
    if (!graph)
      break;
    const guint64 needed = ay_solver_memory(graph);
    const AyTableId part = find_part(graph);
    g_autoptr(AySolver) solver =
        needed <= ay_memory_available() ? ay_solver_new(g_steal_pointer(&graph)) : NULL;
    if (solver) {
      if (run(solver, job, watch, data) != AY_SOLVER_SPOILT)
        break;
      continue;
    }
    g_clear_pointer(&graph, ay_graph_free);
    if (part && !build(part, job, watch, data, error))
      return FALSE;
    if (!part || !(ay_job_stopped(job) || is_cached(part)))
      return lack_memory(needed, error);
  }
  return TRUE;
}

gboolean ay_build(AyTableId table, const AyJob *job, AyBuildWatch watch, gpointer data, GError **error) {
  pthread_mutex_t *turn = is_large(table) ? &large_turn : &small_turn;
  while (pthread_mutex_trylock(turn) != 0) {
    if (ay_job_stopped(job) || is_cached(table))
      return TRUE;
    ay_job_progress(job, -1, _("Waiting for another ending to be solved"));
    g_usleep(WAIT_MICROSECONDS);
  }
  const gboolean enough_memory = build(table, job, watch, data, error);
  pthread_mutex_unlock(turn);
  return enough_memory;
}

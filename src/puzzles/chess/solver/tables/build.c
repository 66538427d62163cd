#include "puzzles/chess/solver/tables/build.h"

#include "core/memory.h"
#include "core/threads.h"
#include "puzzles/chess/solver/tables/cache.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  WAIT_MICROSECONDS = 5000,
  LONG_COST = 12,
  PAUSE_SECONDS = 60,
  ATTEMPTS = 4,         /* at one table, which may turn out to be damaged or gone */
  PATIENCE_SECONDS = 30 /* with another process, which may have been suspended */
};

typedef struct {
  AyLock lock;
  atomic_int waiting;
} Turn;

static Turn five_men_turn, fewer_men_turn;

typedef struct {
  GArray *wanted; /* of AyTableId: those not yet solved */
  const AyJob *job;
  AyBuildWatch watch;
  gpointer data;
  double cost_done, cost_left;
  double fraction;      /* the most reported, so that it never goes back */
  GHashTable *attempts; /* by table */
  gint64 patience_ends; /* on the monotonic clock */
} Build;

/* Every move and undo stops the job in hand and starts another, which most often wants the same tables. So
 * a stage of five men that is stopped is kept for a while, to be taken up again. */
static struct {
  AyLock lock;
  AyRetrograde *solver;
  gint64 expiry;
} paused;

/* The paused solver, if any, unless it is to be kept until after `time`. */
static AyRetrograde *take_paused(gint64 time) {
  ay_lock(&paused.lock);
  AyRetrograde *solver = paused.expiry <= time ? g_steal_pointer(&paused.solver) : NULL;
  ay_unlock(&paused.lock);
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

/* Takes the solver. Only the holder of the turn for five men may call this, having emptied the place before.
 */
static void pause_solver(AyRetrograde *solver) {
  ay_lock(&paused.lock);
  paused.solver = solver;
  paused.expiry = g_get_monotonic_time() + PAUSE_SECONDS * G_TIME_SPAN_SECOND;
  ay_unlock(&paused.lock);
  ay_call_later(PAUSE_SECONDS, expire_paused);
}

static gboolean lack_memory(guint64 needed, GError **error) {
  g_autofree char *size = g_format_size(needed);
  g_set_error(error, AY_ERROR, AY_ERROR_FAILED,
              /* Translators: %s is an amount of memory, such as "320 MB". */
              _("There is too little free memory to solve this ending, which needs %s."), size);
  return FALSE;
}

gboolean ay_build_lacks_room(GError **error) {
  g_set_error_literal(error, AY_ERROR, AY_ERROR_FAILED,
                      _("There is no room for this ending, either on the disk or in memory."));
  return FALSE;
}

/* A table that could not be saved is solved all the same: the watch has seen its values. */
static void tick_off(Build *self, const AyStage *stage) {
  self->cost_done += ay_stage_cost(stage);
  for (guint i = self->wanted->len; i-- > 0;)
    if (g_array_index(self->wanted, AyTableId, i) == stage->table)
      g_array_remove_index(self->wanted, i);
}

static void report(Build *self, const AyStage *stage, double share) {
  const double done = self->cost_done + share * ay_stage_cost(stage);
  self->fraction = MAX(self->fraction, done / (self->cost_done + self->cost_left));
  ay_job_progress(self->job, self->fraction,
                  ay_table_assumption(stage->table) == AY_ASSUME_NOTHING
                      ? _("Working backwards from checkmate")
                      : _("Looking for a quick answer"));
}

/* Takes the solver, and returns the state that it was left in. */
static AyRetrogradeState run(Build *self, AyRetrograde *solver, const AyStage *stage) {
  while (ay_retrograde_state(solver) <= AY_RETROGRADE_SAVING && !ay_job_stopped(self->job)) {
    report(self, stage, ay_retrograde_progress(solver));
    ay_retrograde_step(solver, self->job);
    if (self->watch)
      self->watch(solver, self->data);
  }
  const AyRetrogradeState state = ay_retrograde_state(solver);
  if (state == AY_RETROGRADE_DONE)
    tick_off(self, stage);
  if (state <= AY_RETROGRADE_SAVING && ay_table_has_five_men(stage->table))
    pause_solver(solver);
  else
    ay_retrograde_free(solver);
  return state;
}

/* TRUE too if a table below was damaged or gone, which the next schedule will see to. */
static gboolean solve_stage(Build *self, const AyStage *stage, GError **error) {
  g_autoptr(AyRetrograde) resumed = ay_table_has_five_men(stage->table) ? take_paused(G_MAXINT64) : NULL;
  if (resumed && memcmp(ay_retrograde_stage(resumed), stage, sizeof *stage) == 0) {
    run(self, g_steal_pointer(&resumed), stage);
    return TRUE;
  }
  g_clear_pointer(&resumed, ay_retrograde_free);

  g_autoptr(AyGraph) graph = ay_graph_new(stage->table, self->job);
  if (!graph || graph->lacks_a_table)
    return TRUE;
  const guint64 needed = ay_retrograde_memory(graph);
  AyRetrograde *solver =
      needed <= ay_memory_available() ? ay_retrograde_new(g_steal_pointer(&graph), stage) : NULL;
  return (solver && run(self, solver, stage) != AY_RETROGRADE_STARVED) || lack_memory(needed, error);
}

/* The schedule is made afresh each time, as other threads and processes add to the cache and take from it. */
static gboolean solve_next_stage(Build *self, GError **error) {
  g_autoptr(GArray) stages = ay_schedule_new(self->wanted);
  if (stages->len == 0) {
    g_array_set_size(self->wanted, 0);
    return TRUE;
  }
  const AyStage *stage = &g_array_index(stages, AyStage, 0);
  const gpointer key = GUINT_TO_POINTER(stage->table);
  const int attempts = GPOINTER_TO_INT(g_hash_table_lookup(self->attempts, key));
  if (attempts == ATTEMPTS)
    return ay_build_lacks_room(error);
  g_hash_table_insert(self->attempts, key, GINT_TO_POINTER(attempts + 1));

  self->cost_left = ay_schedule_cost(stages);
  return solve_stage(self, stage, error);
}

/* Sleeps a little, and returns whether anything is still wanted. */
static gboolean wait_for_other(Build *self) {
  ay_job_progress(self->job, -1, _("Waiting for another ending to be solved"));
  g_usleep(WAIT_MICROSECONDS);
  for (guint i = self->wanted->len; i-- > 0;) {
    g_autoptr(AyTableFile) file = ay_cache_find(g_array_index(self->wanted, AyTableId, i));
    if (file)
      g_array_remove_index(self->wanted, i);
  }
  return self->wanted->len > 0 && !ay_job_stopped(self->job);
}

/* Whoever is waiting already goes first, so that a long build lets a short one in between its stages. */
static gboolean take_turn(Build *self, Turn *turn) {
  if (atomic_fetch_add(&turn->waiting, 1) > 0)
    g_usleep(2 * (gulong)WAIT_MICROSECONDS);
  gboolean taken;
  do
    taken = ay_try_lock(&turn->lock);
  while (!taken && wait_for_other(self));
  atomic_fetch_sub(&turn->waiting, 1);
  return taken;
}

/* Lets another process finish its stage first, which is often the same one. This only saves time and memory:
 * the files are safe without it. */
static void wait_for_other_processes(Build *self) {
  while (!ay_cache_try_lock())
    if (g_get_monotonic_time() > self->patience_ends || !wait_for_other(self))
      break;
}

gboolean ay_build(const GArray *tables, const AyJob *job, AyBuildWatch watch, gpointer data, GError **error) {
  g_autoptr(GArray) wanted = g_array_copy((GArray *)tables);
  g_autoptr(GHashTable) attempts = g_hash_table_new(NULL, NULL);
  Build build = {wanted,
                 job,
                 watch,
                 data,
                 .attempts = attempts,
                 .patience_ends = g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND};
  gboolean solved = TRUE;
  while (solved && wanted->len > 0 && !ay_job_stopped(job)) {
    const gboolean has_five = ay_table_has_five_men(g_array_index(wanted, AyTableId, 0));
    Turn *turn = has_five ? &five_men_turn : &fewer_men_turn;
    if (!take_turn(&build, turn))
      break;
    if (has_five)
      wait_for_other_processes(&build);
    solved = solve_next_stage(&build, error);
    if (has_five)
      ay_cache_unlock();
    ay_unlock(&turn->lock);
  }
  return solved;
}

gboolean ay_build_is_long(const GArray *tables) {
  g_autoptr(GArray) stages = ay_schedule_new(tables);
  return ay_schedule_cost(stages) > LONG_COST;
}

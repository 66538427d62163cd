#include "puzzles/chess/tables/solver.h"

#include "puzzles/chess/tables/cache.h"
#include "puzzles/chess/tables/memory.h"
#include "puzzles/chess/tables/parallel.h"
#include "puzzles/chess/tables/sweep.h"

#include <string.h>

enum {
  SETTING_UP = -1, /* the ply before the first */
  PLANES_PER_NODE = 2 * (2 + AY_DIGITS),
  /* Pages count only once they are written, and the top digit never is without passes. That leaves room for
   * the stalemates and the edges. */
  BYTES_PER_NODE = PLANES_PER_NODE * sizeof(AyPlane)
};

/* A node whose values come from the cache. It reveals them round by round, as if it were being solved. */
typedef struct {
  AyRecord record;
  AyPlane lost;
} Replay;

typedef struct {
  const AyChunk *chunk;
  AySide side;
} Task;

struct AySolver {
  AyGraph *graph;
  const AySweeper *sweeper;
  AySolverState state;
  AySets sets;
  AyPlane *planes;
  Replay **replays; /* by node: one for each side, or NULL */
  atomic_bool spoilt;
  atomic_int last_replayed_ply;

  int ply;
  GArray *tasks; /* of Task, for this ply */
  int next_task;
  atomic_int changed_at[AY_GRAPH_MAX_TABLES][2][2]; /* by table, outcome and side: the last ply, plus 1 */

  int next_table; /* the tables before this are saved */
  int solved_nodes, saved_nodes;
};

guint64 ay_solver_memory(const AyGraph *graph) {
  return (guint64)graph->node_count * BYTES_PER_NODE;
}

static void raise_to(atomic_int *most, int value) {
  int seen = atomic_load(most);
  while (seen < value && !atomic_compare_exchange_weak(most, &seen, value)) {
  }
}

static void load_replay(AySolver *self, int node, AySide side, const AyRecord *stored) {
  Replay *replay = &self->replays[node][side];
  replay->record = *stored;
  for (int king = 0; king < AY_SQUARES; king++)
    replay->lost.words[king] = ay_record_losses(stored, king);
  for (int digit = 0; digit < ay_record_digit_count(stored); digit++)
    self->sets.digits[digit][side][node] = *stored->digits[digit];
  raise_to(&self->last_replayed_ply,
           2 * MAX(stored->longest[AY_OUTCOME_LOSS], stored->longest[AY_OUTCOME_WIN]));
}

static void load_chunk(AySolver *self, const AyGraphTable *table, const AyChunk *chunk) {
  g_autoptr(AyTableReader) reader = ay_table_reader_new(table->file);
  for (int i = chunk->first; i < chunk->first + chunk->count; i++) {
    const int node = ay_graph_table_node(table, i);
    AyRecord records[2];
    if (!ay_table_reader_read(reader, g_array_index(table->keys, AyLayoutKey, i), records)) {
      ay_cache_discard(table->file);
      atomic_store(&self->spoilt, TRUE);
      return;
    }
    self->replays[node] = g_aligned_alloc(2, sizeof(Replay), _Alignof(Replay));
    for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
      load_replay(self, node, side, &records[side]);
  }
}

static void set_up_chunk(AySolver *self, const AyGraphTable *table, const AyChunk *chunk, AySide side) {
  for (int i = chunk->first; i < chunk->first + chunk->count; i++) {
    const AyLayout layout = ay_layout_from_key(table->id, g_array_index(table->keys, AyLayoutKey, i));
    ay_layout_legal(&layout, side, &self->sets.unwon[side][ay_graph_table_node(table, i)]);
  }
  if (table->file && side == AY_SIDE_FIRST)
    load_chunk(self, table, chunk);
}

static gboolean replay_node(AySolver *self, int node, AySide side) {
  const Replay *replay = &self->replays[node][side];
  const AyOutcome outcome = self->ply % 2;
  const int round = ay_round_of_ply(self->ply);
  if (round > replay->record.longest[outcome])
    return FALSE;

  AyPlane found = self->sets.unwon[side][node];
  for (int king = 0; king < AY_SQUARES; king++)
    found.words[king] &= replay->lost.words[king] ^ -(AySquares)(outcome == AY_OUTCOME_WIN);
  for (int digit = 0; digit < ay_record_digit_count(&replay->record); digit++)
    for (int king = 0; king < AY_SQUARES; king++)
      found.words[king] &=
          self->sets.digits[digit][side][node].words[king] ^ ((AySquares)(round >> digit & 1) - 1);

  AyPlane *changing =
      outcome == AY_OUTCOME_WIN ? &self->sets.unwon[side][node] : &self->sets.lost[side][node];
  AySquares any = 0;
  for (int king = 0; king < AY_SQUARES; king++) {
    changing->words[king] ^= found.words[king];
    any |= found.words[king];
  }
  if (any)
    self->sets.latest[outcome][side][node] = round;
  return any != 0;
}

static void run_task(int index, gpointer data) {
  AySolver *self = data;
  const Task *task = &g_array_index(self->tasks, Task, index);
  const AyChunk *chunk = task->chunk;
  const AyGraphTable *table = self->graph->tables[chunk->table];
  gboolean changed = FALSE;
  if (self->ply == SETTING_UP)
    set_up_chunk(self, table, chunk, task->side);
  else if (!table->file)
    changed = self->sweeper->sweep(&self->sets, table, chunk, task->side, self->ply);
  else
    for (int i = chunk->first; i < chunk->first + chunk->count; i++)
      changed |= replay_node(self, ay_graph_table_node(table, i), task->side);
  if (changed)
    raise_to(&self->changed_at[chunk->table][self->ply % 2][task->side], self->ply + 1);
}

/* Whether this ply can find anything for that side: the opponent's values must have changed in the last. */
static gboolean worth_sweeping(const AySolver *self, int index, AySide side) {
  const AyGraphTable *table = self->graph->tables[index];
  if (self->ply <= 0)
    return TRUE;
  if (table->file)
    return self->ply <= self->last_replayed_ply;
  for (int other = 0; other < self->graph->table_count; other++)
    if ((other == index || table->leads_to[other]) &&
        self->changed_at[other][(self->ply - 1) % 2][ay_side_other(side)] == self->ply)
      return TRUE;
  return FALSE;
}

static void plan_ply(AySolver *self) {
  g_array_set_size(self->tasks, 0);
  self->next_task = 0;
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    gboolean worth = FALSE;
    for (guint i = 0; i < self->graph->chunks->len; i++) {
      const Task task = {self->graph->chunks->pdata[i], side};
      if (task.chunk->first == 0)
        worth = worth_sweeping(self, task.chunk->table, side);
      if (worth)
        g_array_append_val(self->tasks, task);
    }
  }
}

AySolver *ay_solver_new(AyGraph *graph) {
  const gsize nodes = graph->node_count;
  AyPlane *planes = ay_memory_map(nodes * PLANES_PER_NODE * sizeof(AyPlane));
  if (!planes) {
    ay_graph_free(graph);
    return NULL;
  }
  AySolver *self = g_new0(AySolver, 1);
  self->graph = graph;
  self->sweeper = ay_sweeper_choose();
  self->planes = planes;
  self->replays = g_new0(Replay *, nodes);
  self->ply = SETTING_UP;
  self->tasks = g_array_new(FALSE, FALSE, sizeof(Task));
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    self->sets.unwon[side] = planes;
    self->sets.lost[side] = planes + nodes;
    planes += 2 * nodes;
    for (int digit = 0; digit < AY_DIGITS; digit++, planes += nodes)
      self->sets.digits[digit][side] = planes;
    self->sets.stalemates[side] = g_new0(AyPlane *, nodes);
    self->sets.latest[AY_OUTCOME_LOSS][side] = g_new0(guint8, nodes);
    self->sets.latest[AY_OUTCOME_WIN][side] = g_new0(guint8, nodes);
  }
  for (int i = 0; i < graph->table_count; i++)
    self->solved_nodes += graph->tables[i]->file ? 0 : (int)graph->tables[i]->keys->len;
  plan_ply(self);
  return self;
}

void ay_solver_free(AySolver *self) {
  const gsize nodes = self->graph->node_count;
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    for (gsize node = 0; node < nodes; node++)
      g_aligned_free(self->sets.stalemates[side][node]);
    g_free(self->sets.stalemates[side]);
    g_free(self->sets.latest[AY_OUTCOME_LOSS][side]);
    g_free(self->sets.latest[AY_OUTCOME_WIN][side]);
  }
  for (gsize node = 0; node < nodes; node++)
    g_aligned_free(self->replays[node]);
  g_free(self->replays);
  ay_memory_unmap(self->planes, nodes * PLANES_PER_NODE * sizeof(AyPlane));
  g_array_unref(self->tasks);
  ay_graph_free(self->graph);
  g_free(self);
}

static AyRecord record_of(const AySolver *self, int node, AySide side) {
  AyRecord record = {
      .longest = {self->sets.latest[AY_OUTCOME_LOSS][side][node],
                  self->sets.latest[AY_OUTCOME_WIN][side][node]},
      .lost = &self->sets.lost[side][node],
  };
  for (int digit = 0; digit < AY_DIGITS; digit++)
    record.digits[digit] = &self->sets.digits[digit][side][node];
  return record;
}

static AyRecord record_to_save(int index, AySide side, gconstpointer data) {
  const AySolver *self = data;
  return record_of(self, self->graph->tables[self->next_table]->first_node + index, side);
}

static void save_table(AySolver *self, const AyJob *job) {
  const AyGraphTable *table = self->graph->tables[self->next_table];
  if (!table->file) {
    const AyTableSource source = {table->id, table->keys, record_to_save, self};
    if (!ay_cache_save(&source, job) && ay_job_stopped(job))
      return;
    self->saved_nodes += (int)table->keys->len;
  }
  if (++self->next_table == self->graph->table_count) {
    ay_cache_trim((guint64)AY_TABLES_CACHE_CAP_MB * AY_MEGABYTE);
    self->state = AY_SOLVER_DONE;
  }
}

static void solve_ply(AySolver *self, const AyJob *job) {
  self->next_task = ay_parallel_for(self->next_task, (int)self->tasks->len, run_task, self, job);
  if (self->spoilt) {
    self->state = AY_SOLVER_SPOILT;
  } else if (self->next_task == (int)self->tasks->len) {
    self->ply++;
    g_assert(ay_round_of_ply(self->ply) <= AY_LAST_ROUND);
    plan_ply(self);
    if (self->tasks->len == 0)
      self->state = AY_SOLVER_SAVING;
  }
}

void ay_solver_step(AySolver *self, const AyJob *job) {
  if (self->state == AY_SOLVER_SOLVING)
    solve_ply(self, job);
  else if (self->state == AY_SOLVER_SAVING)
    save_table(self, job);
}

AySolverState ay_solver_state(const AySolver *self) {
  return self->state;
}

double ay_solver_progress(const AySolver *self) {
  /* How many plies there will be is not known, but each costs less than the one before. */
  const double solving_share = 0.7, plies_for_half = 30;
  if (self->state == AY_SOLVER_SOLVING)
    return solving_share * (self->ply + 1) / (self->ply + 1 + plies_for_half);
  return solving_share + (1 - solving_share) * self->saved_nodes / self->solved_nodes;
}

gboolean ay_solver_covers(const AySolver *self, const AyAddress *address) {
  return ay_graph_find(self->graph, address->table, address->key) >= 0;
}

AyValue ay_solver_value(const AySolver *self, const AyAddress *address) {
  const int node = ay_graph_find(self->graph, address->table, address->key);
  if (node < 0 || self->state == AY_SOLVER_SPOILT)
    return (AyValue){0};
  const AyRecord record = record_of(self, node, address->to_move);
  const AyValue value = ay_record_value(&record, address->kings);
  return value.result == AY_RESULT_DRAW && self->state == AY_SOLVER_SOLVING ? (AyValue){0} : value;
}

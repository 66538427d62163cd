#include "puzzles/chess/solver/tables/retrograde.h"

#include "core/memory.h"
#include "puzzles/chess/solver/tables/cache.h"
#include "puzzles/chess/solver/tables/entrance.h"
#include "puzzles/chess/solver/tables/log.h"
#include "puzzles/chess/solver/tables/parallel.h"
#include "puzzles/chess/solver/tables/sweep.h"

#include <string.h>

enum {
  SETTING_UP = -1, /* the ply before the first */
  PLANES_PER_NODE = 4,
  SPARE_BYTES = 30 * AY_MEGABYTE /* for the log's first slab, and the buffers of saving */
};

/* A node whose values come from the cache. It reveals them ply by ply, as if it were being solved. */
typedef struct {
  gpointer memory;
  AyTableRecord rest;
} Replay;

typedef struct {
  int chunk;
  AySide side;
} Task;

struct AyRetrograde {
  AyGraph *graph;
  AyStage stage;
  guint8 *entrances[AY_STAGE_MAX_PARENTS]; /* beside the stage's parents */
  const AySweeper *sweeper;
  _Atomic AyRetrogradeState state;
  AySets sets;
  AyPlane *planes; /* of the sets; given back before saving */
  AyLog *log;
  Replay (*replays)[2]; /* by node and side */
  atomic_int last_replayed_ply;

  int ply;
  GArray *tasks; /* of Task, for this ply */
  int next_task;
  atomic_int changed_at[AY_GRAPH_MAX_TABLES][2][2]; /* by table, parity and side: the last ply, plus 1 */

  int next_table, next_entrance; /* those before are saved */
  int solved_nodes, saved_nodes;
};

static gsize planes_size(const AyGraph *graph) {
  return (gsize)graph->node_count * PLANES_PER_NODE * sizeof(AyPlane);
}

guint64 ay_retrograde_memory(const AyGraph *graph) {
  return planes_size(graph) + (guint64)graph->node_count * AY_LAYOUT_BYTES + SPARE_BYTES;
}

static void raise_to(atomic_int *most, int value) {
  int seen = atomic_load(most);
  while (seen < value && !atomic_compare_exchange_weak(most, &seen, value)) {
  }
}

static void load_replay(AyRetrograde *self, Replay *replay, const AyTableRecord *stored) {
  const gsize size = ay_table_record_size(stored);
  if (size == 0)
    return;
  replay->memory = g_memdup2(stored->first, size + AY_PACKED_MAX);
  replay->rest = ay_table_record_of(replay->memory, size);
  for (const AyTableFinding *each = stored->first; each < stored->end; each = ay_finding_next(each))
    raise_to(&self->last_replayed_ply, each->tag);
}

static void load_chunk(AyRetrograde *self, const AyGraphTable *table, const AyChunk *chunk) {
  g_autoptr(AyTableReader) reader = ay_table_reader_new(table->file);
  for (int i = chunk->first; i < chunk->first + chunk->count; i++) {
    AyTableRecord records[2];
    if (!ay_table_reader_read(reader, g_array_index(table->keys, AyLayoutKey, i), records)) {
      ay_cache_discard(table->file);
      self->state = AY_RETROGRADE_SPOILT;
      return;
    }
    for (int side = 0; side < 2; side++)
      if (table->entered[side])
        load_replay(self, &self->replays[ay_graph_table_node(table, i)][side], &records[side]);
  }
}

static gboolean is_needed(const AyGraphTable *table, AySide side) {
  return table->origin == AY_GRAPH_SOLVED || table->entered[side];
}

static void set_up_chunk(AyRetrograde *self, const AyGraphTable *table, const AyChunk *chunk, AySide side) {
  for (int i = chunk->first; i < chunk->first + chunk->count && is_needed(table, side); i++) {
    const AyLayout layout = ay_layout_from_key(table->id, g_array_index(table->keys, AyLayoutKey, i));
    ay_layout_legal(&layout, side, &self->sets.unwon[side][ay_graph_table_node(table, i)]);
  }
  if (table->file && side == AY_SIDE_FIRST)
    load_chunk(self, table, chunk);
}

/* These three return whether anything changed. */
static gboolean assume_chunk(AyRetrograde *self, const AyGraphTable *table, const AyChunk *chunk,
                             AySide side) {
  const gboolean wins = (ay_table_assumption(table->id) == AY_ASSUME_WHITE_MATES) == (side == AY_SIDE_FIRST);
  if (self->ply != wins)
    return FALSE;
  for (int i = chunk->first; i < chunk->first + chunk->count; i++) {
    const int node = ay_graph_table_node(table, i);
    if (wins)
      self->sets.unwon[side][node] = (AyPlane){0};
    else
      self->sets.lost[side][node] = self->sets.unwon[side][node];
    self->sets.changed[wins][side][node] = TRUE;
  }
  return TRUE;
}

static gboolean replay_chunk(AyRetrograde *self, const AyGraphTable *table, const AyChunk *chunk,
                             AySide side) {
  const gboolean wins = self->ply % 2;
  gboolean any = FALSE;
  for (int i = chunk->first; i < chunk->first + chunk->count; i++) {
    const int node = ay_graph_table_node(table, i);
    AyTableRecord *rest = &self->replays[node][side].rest;
    if (rest->first != rest->end && rest->first->tag == self->ply) {
      ay_finding_toggle(rest->first, &(wins ? self->sets.unwon : self->sets.lost)[side][node]);
      rest->first = ay_finding_next(rest->first);
      any = self->sets.changed[wins][side][node] = TRUE;
    }
  }
  return any;
}

static gboolean sweep_chunk(AyRetrograde *self, const AyGraphTable *table, const AyChunk *chunk,
                            const Task *task) {
  guint8 buffer[AY_SWEEP_BYTES];
  const AySweepResult result = self->sweeper->sweep(&self->sets, table, chunk, task->side, self->ply, buffer);
  if (result.kept.first != result.kept.end &&
      !ay_log_append(self->log, task->chunk, task->side, self->ply, &result.kept))
    self->state = AY_RETROGRADE_STARVED;
  return result.found_any;
}

static void run_task(int index, gpointer data) {
  AyRetrograde *self = data;
  const Task *task = &g_array_index(self->tasks, Task, index);
  const AyChunk *chunk = self->graph->chunks->pdata[task->chunk];
  const AyGraphTable *table = self->graph->tables[chunk->table];
  if (self->ply == SETTING_UP)
    set_up_chunk(self, table, chunk, task->side);
  else if (table->origin == AY_GRAPH_SOLVED   ? sweep_chunk(self, table, chunk, task)
           : table->origin == AY_GRAPH_STORED ? replay_chunk(self, table, chunk, task->side)
                                              : assume_chunk(self, table, chunk, task->side))
    raise_to(&self->changed_at[chunk->table][self->ply % 2][task->side], self->ply + 1);
}

/* Whether this ply can find anything for that side: the opponent's values must have changed in the last. */
static gboolean worth_sweeping(const AyRetrograde *self, int index, AySide side) {
  const AyGraphTable *table = self->graph->tables[index];
  if (self->ply == SETTING_UP)
    return TRUE;
  if (table->origin != AY_GRAPH_SOLVED)
    return table->entered[side] && self->ply <= (table->file ? self->last_replayed_ply : 1);
  if (self->ply == 0)
    return TRUE;
  for (int other = 0; other < self->graph->table_count; other++)
    if ((other == index || table->leads_to[other]) &&
        self->changed_at[other][(self->ply - 1) % 2][ay_side_other(side)] == self->ply)
      return TRUE;
  return FALSE;
}

static void plan_ply(AyRetrograde *self) {
  g_array_set_size(self->tasks, 0);
  self->next_task = 0;
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    memset(self->sets.changed[self->ply & 1][side], FALSE, self->graph->node_count);
    gboolean worth = FALSE;
    for (Task task = {0, side}; task.chunk < (int)self->graph->chunks->len; task.chunk++) {
      const AyChunk *chunk = self->graph->chunks->pdata[task.chunk];
      if (chunk->first == 0)
        worth = worth_sweeping(self, chunk->table, side);
      if (worth)
        g_array_append_val(self->tasks, task);
    }
  }
}

/* Of the root, which comes first, perhaps only the entrances. */
static guint8 *choose_kept(AyRetrograde *self) {
  const AyGraphTable *root = self->graph->tables[0];
  guint8 *kept = memset(g_malloc(self->graph->node_count), G_MAXUINT8, self->graph->node_count);
  if (self->stage.parent_count > 0)
    memset(kept, 0, root->keys->len);
  for (int i = 0; i < self->stage.parent_count; i++) {
    self->entrances[i] = ay_entrance_find(root, self->stage.parents[i]);
    for (guint node = 0; node < root->keys->len; node++)
      kept[node] |= self->entrances[i][node];
  }
  return kept;
}

AyRetrograde *ay_retrograde_new(AyGraph *graph, const AyStage *stage) {
  const gsize nodes = graph->node_count;
  AyPlane *planes = ay_memory_map(planes_size(graph));
  if (!planes) {
    ay_graph_free(graph);
    return NULL;
  }
  AyRetrograde *self = g_new0(AyRetrograde, 1);
  self->graph = graph;
  self->stage = *stage;
  self->sets.kept = choose_kept(self);
  self->sweeper = ay_sweeper_choose();
  self->planes = planes;
  self->log = ay_log_new((int)graph->chunks->len);
  self->replays = g_malloc0_n(nodes, sizeof *self->replays);
  self->ply = SETTING_UP;
  self->tasks = g_array_new(FALSE, FALSE, sizeof(Task));
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    self->sets.unwon[side] = planes + side * nodes;
    self->sets.lost[side] = planes + (2 + side) * nodes;
    self->sets.stalemates[side] = g_new0(AyPlane *, nodes);
    for (int parity = 0; parity < 2; parity++)
      self->sets.changed[parity][side] = g_new0(guint8, nodes);
  }
  for (int i = 0; i < graph->table_count; i++)
    self->solved_nodes += graph->tables[i]->origin == AY_GRAPH_SOLVED ? (int)graph->tables[i]->keys->len : 0;
  plan_ply(self);
  return self;
}

static void free_sets(AyRetrograde *self) {
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    for (int node = 0; node < self->graph->node_count; node++) {
      g_aligned_free(self->sets.stalemates[side][node]);
      g_free(self->replays[node][side].memory);
    }
    g_free(self->sets.stalemates[side]);
    for (int parity = 0; parity < 2; parity++)
      g_free(self->sets.changed[parity][side]);
  }
  g_free(self->replays);
  ay_memory_unmap(g_steal_pointer(&self->planes), planes_size(self->graph));
}

void ay_retrograde_free(AyRetrograde *self) {
  if (self->planes)
    free_sets(self);
  for (int i = 0; i < self->stage.parent_count; i++)
    g_free(self->entrances[i]);
  g_free(self->sets.kept);
  ay_log_free(self->log);
  g_array_unref(self->tasks);
  ay_graph_free(self->graph);
  g_free(self);
}

static gpointer chunk_to_save(int number, AyTableRecord records[AY_CHUNK_LAYOUTS][2], gconstpointer data) {
  const AyRetrograde *self = data;
  return ay_log_sort(self->log, self->graph->tables[self->next_table]->first_chunk + number, records);
}

static void save_table(AyRetrograde *self, const AyJob *job) {
  const AyGraphTable *table = self->graph->tables[self->next_table];
  if (table->origin == AY_GRAPH_SOLVED) {
    AyTableSource source = {{table->id, AY_WHOLE_TABLE}, table->keys, NULL, chunk_to_save, self};
    if (self->next_entrance < self->stage.parent_count) {
      source.id.parent = self->stage.parents[self->next_entrance];
      source.sides = self->entrances[self->next_entrance];
    }
    if (!ay_cache_save(&source, job) && ay_job_stopped(job))
      return;
    if (source.sides && ++self->next_entrance < self->stage.parent_count)
      return;
    self->saved_nodes += (int)table->keys->len;
  }
  if (++self->next_table == self->graph->table_count) {
    ay_cache_trim((guint64)AY_TABLES_CACHE_CAP_MB * AY_MEGABYTE);
    self->state = AY_RETROGRADE_DONE;
  }
}

static void solve_ply(AyRetrograde *self, const AyJob *job) {
  self->next_task = ay_parallel_for(self->next_task, (int)self->tasks->len, run_task, self, job);
  if (self->state != AY_RETROGRADE_SOLVING || self->next_task < (int)self->tasks->len)
    return;
  self->ply++;
  plan_ply(self);
  if (self->tasks->len == 0) {
    free_sets(self);
    self->state = AY_RETROGRADE_SAVING;
  }
}

void ay_retrograde_step(AyRetrograde *self, const AyJob *job) {
  if (self->state == AY_RETROGRADE_SOLVING)
    solve_ply(self, job);
  else if (self->state == AY_RETROGRADE_SAVING)
    save_table(self, job);
}

AyRetrogradeState ay_retrograde_state(const AyRetrograde *self) {
  return self->state;
}

double ay_retrograde_progress(const AyRetrograde *self) {
  /* How many plies there will be is not known, but each costs less than the one before. Saving gets the rest.
   */
  const double most_for_solving = 0.9, plies_for_half = 30;
  const double solving = most_for_solving * (self->ply + 1) / (self->ply + 1 + plies_for_half);
  return solving + (1 - solving) * self->saved_nodes / self->solved_nodes;
}

const AyStage *ay_retrograde_stage(const AyRetrograde *self) {
  return &self->stage;
}

AyValue ay_retrograde_value(const AyRetrograde *self, const AyAddress *address) {
  const AyGraphTable *table = ay_graph_find(self->graph, address->table);
  if (!table || self->ply == SETTING_UP || self->state > AY_RETROGRADE_DONE)
    return (AyValue){0};
  const AySide side = address->to_move;
  const int index = ay_graph_table_index(table, address->key), node = table->first_node + index;
  if (!(self->sets.kept[node] >> side & 1))
    return (AyValue){0};
  if (self->state == AY_RETROGRADE_SOLVING && ay_plane_has(&self->sets.unwon[side][node], address->kings) &&
      !ay_plane_has(&self->sets.lost[side][node], address->kings))
    return (AyValue){0};
  return ay_log_value(self->log, table->first_chunk + index / AY_CHUNK_LAYOUTS, index % AY_CHUNK_LAYOUTS,
                      side, address->kings);
}

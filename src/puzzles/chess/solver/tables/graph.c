#include "puzzles/chess/solver/tables/graph.h"

#include "core/threads.h"
#include "puzzles/chess/solver/tables/cache.h"
#include "puzzles/chess/solver/tables/parallel.h"

typedef struct {
  AyGraph *graph;
  AyLock lock; /* for adding tables and nodes */
} Builder;

static int find_table(const AyGraph *self, AyTableId id) {
  const int count = atomic_load(&self->table_count);
  for (int i = 0; i < count; i++)
    if (self->tables[i]->id == id)
      return i;
  return -1;
}

static int add_table(AyGraph *self, AyTableId id, AyGraphOrigin origin, AyTableFile *file) {
  AyGraphTable *table = g_new0(AyGraphTable, 1);
  table->id = id;
  table->origin = origin;
  table->file = file;
  table->nodes = g_new0(atomic_int, ay_table_key_limit(id));
  if (origin != AY_GRAPH_SOLVED) {
    table->keys = g_array_new(FALSE, FALSE, sizeof(AyLayoutKey));
    table->listed_nodes = g_array_new(FALSE, FALSE, sizeof(int));
  } else {
    table->keys = ay_table_keys(id);
    table->first_node = self->node_count;
    for (guint i = 0; i < table->keys->len; i++)
      atomic_init(&table->nodes[g_array_index(table->keys, AyLayoutKey, i)], ++self->node_count);
  }
  const int index = atomic_load(&self->table_count);
  g_assert(index < AY_GRAPH_MAX_TABLES);
  self->tables[index] = table;
  atomic_store(&self->table_count, index + 1);
  return index;
}

/* Only the root has five men, so it is the parent of any entrance. */
static int add_child(AyGraph *self, AyTableId id) {
  if (ay_table_is_assumed(id))
    return add_table(self, id, AY_GRAPH_ASSUMED, NULL);
  const gboolean has_five = ay_table_has_five_men(id);
  AyTableFile *file = ay_cache_find_entrance((AyFileId){id, has_five ? self->tables[0]->id : AY_WHOLE_TABLE});
  self->lacks_a_table |= has_five && !file;
  return add_table(self, id, file || has_five ? AY_GRAPH_STORED : AY_GRAPH_SOLVED, file);
}

static int need_table(Builder *builder, AyTableId id) {
  int index = find_table(builder->graph, id);
  if (index < 0) {
    ay_lock(&builder->lock);
    index = find_table(builder->graph, id);
    if (index < 0)
      index = add_child(builder->graph, id);
    ay_unlock(&builder->lock);
  }
  return index;
}

static int need_node(Builder *builder, AyGraphTable *table, AyLayoutKey key) {
  if (!atomic_load(&table->nodes[key])) {
    ay_lock(&builder->lock);
    if (!atomic_load(&table->nodes[key])) {
      g_array_append_val(table->keys, key);
      g_array_append_val(table->listed_nodes, builder->graph->node_count);
      atomic_store(&table->nodes[key], ++builder->graph->node_count);
    }
    ay_unlock(&builder->lock);
  }
  return atomic_load(&table->nodes[key]) - 1;
}

static AyGraphEdge make_edge(Builder *builder, AyGraphTable *source, AySide side, const AyLayoutMove *move) {
  AyGraphTable *table = source;
  if (move->converts) {
    const int index = need_table(builder, ay_table_after(source->id, &move->after));
    if (!atomic_load(&source->leads_to[index]))
      atomic_store(&source->leads_to[index], TRUE);
    table = builder->graph->tables[index];
    if (!atomic_load(&table->entered[ay_side_other(side)]))
      atomic_store(&table->entered[ay_side_other(side)], TRUE);
  }
  AySymmetry symmetry;
  const AyLayoutKey key = ay_layout_key(&move->after, &symmetry);
  const guint8 *image = ay_geometry.image[symmetry];
  return (AyGraphEdge){
      .target = need_node(builder, table, key),
      .symmetry = symmetry,
      .path = move->from == move->to ? move->to : ay_geometry.path[image[move->from]][image[move->to]],
  };
}

static int make_edges(Builder *builder, AyGraphTable *table, AyLayoutKey key, AySide side, AyGraphEdge *edges,
                      AyChessSquares *rooms) {
  const AyLayout layout = ay_layout_from_key(table->id, key);
  AyLayoutMove moves[AY_LAYOUT_MAX_MOVES];
  const int count = 1 + ay_layout_moves(&layout, side, moves);
  const int king_edges = 1 + ay_layout_king_moves(&layout, side);

  /* A king's step gives up the right to take en passant. */
  edges[0] = (AyGraphEdge){.target = need_node(builder, table, ay_key_without_passer(table->id, key))};
  for (int i = 1; i < count; i++) {
    const AyGraphEdge edge = make_edge(builder, table, side, &moves[i - 1]);
    if (rooms)
      rooms[i] = moves[i - 1].room;
    int place = i;
    for (; place > king_edges && edges[place - 1].symmetry > edge.symmetry; place--)
      edges[place] = edges[place - 1];
    edges[place] = edge;
  }
  return count;
}

static void link_chunk(int index, gpointer data) {
  Builder *builder = data;
  AyChunk *chunk = builder->graph->chunks->pdata[index];
  AyGraphTable *table = builder->graph->tables[chunk->table];
  AyGraphEdge edges[AY_CHUNK_LAYOUTS * (1 + AY_LAYOUT_MAX_MOVES)];
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    const gboolean castles = (ay_table_castling(table->id) & ay_home_rank(side)) != 0;
    AyChessSquares *rooms = chunk->rooms[side] = castles ? g_new(AyChessSquares, G_N_ELEMENTS(edges)) : NULL;
    int count = 0;
    for (int i = 0; i < chunk->count; i++) {
      count += make_edges(builder, table, g_array_index(table->keys, AyLayoutKey, chunk->first + i), side,
                          edges + count, rooms ? rooms + count : NULL);
      chunk->starts[side][i + 1] = count;
    }
    chunk->edges[side] = g_memdup2(edges, count * sizeof(AyGraphEdge));
  }
}

static void add_chunks(AyGraph *self, int table) {
  const int count = (int)self->tables[table]->keys->len;
  self->tables[table]->first_chunk = (int)self->chunks->len;
  for (int first = 0; first < count; first += AY_CHUNK_LAYOUTS) {
    AyChunk *chunk = g_new(AyChunk, 1);
    *chunk = (AyChunk){.table = table, .first = first, .count = MIN(AY_CHUNK_LAYOUTS, count - first)};
    g_ptr_array_add(self->chunks, chunk);
  }
}

static void free_chunk(gpointer data) {
  AyChunk *chunk = data;
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    g_free(chunk->edges[side]);
    g_free(chunk->rooms[side]);
  }
  g_free(chunk);
}

/* In the order of the file, each of its blocks is read once. */
static void sort_listed_nodes(AyGraphTable *table) {
  ay_keys_sort(table->keys);
  for (guint i = 0; i < table->keys->len; i++)
    g_array_index(table->listed_nodes, int, i) = table->nodes[g_array_index(table->keys, AyLayoutKey, i)] - 1;
}

AyGraph *ay_graph_new(AyTableId root, const AyJob *job) {
  g_autoptr(AyGraph) self = g_new0(AyGraph, 1);
  Builder builder = {self, {{0}}};
  self->chunks = g_ptr_array_new_with_free_func(free_chunk);
  add_table(self, root, AY_GRAPH_SOLVED, NULL);

  /* Linking one generation of tables discovers the next. */
  for (int linked = 0; linked < self->table_count;) {
    const int first_chunk = (int)self->chunks->len;
    for (; linked < self->table_count; linked++)
      if (self->tables[linked]->origin == AY_GRAPH_SOLVED)
        add_chunks(self, linked);
    const int end = (int)self->chunks->len;
    if (ay_parallel_for(first_chunk, end, link_chunk, &builder, job) < end)
      return NULL;
  }
  for (int i = 0; i < self->table_count; i++) {
    if (self->tables[i]->origin != AY_GRAPH_SOLVED) {
      sort_listed_nodes(self->tables[i]);
      add_chunks(self, i);
    }
  }
  g_assert(self->node_count <= 1 << AY_NODE_BITS);
  return g_steal_pointer(&self);
}

void ay_graph_free(AyGraph *self) {
  for (int i = 0; i < self->table_count; i++) {
    AyGraphTable *table = self->tables[i];
    g_clear_pointer(&table->file, ay_table_file_unref);
    g_clear_pointer(&table->listed_nodes, g_array_unref);
    g_array_unref(table->keys);
    g_free(table->nodes);
    g_free(table);
  }
  g_ptr_array_unref(self->chunks);
  g_free(self);
}

const AyGraphTable *ay_graph_find(const AyGraph *self, AyTableId id) {
  const int index = find_table(self, id);
  return index < 0 || self->tables[index]->origin != AY_GRAPH_SOLVED ? NULL : self->tables[index];
}

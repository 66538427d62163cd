/* The plan of a build: every layout that it needs, as a numbered node, and the moves between them. */
#pragma once

#include "puzzles/chess/solver/tables/file.h"

#include <stdatomic.h>

enum {
  AY_NODE_BITS = 19,
  AY_GRAPH_MAX_TABLES = 256
};

typedef enum {
  AY_GRAPH_SOLVED,
  AY_GRAPH_STORED, /* its values are replayed from its file */
  AY_GRAPH_ASSUMED /* see AyAssumption */
} AyGraphOrigin;

/* A move, for all placements of the kings at once. */
typedef struct {
  guint32 target : AY_NODE_BITS;
  guint32 symmetry : 3; /* takes the board after the move to the target's */
  guint32 path : 10;    /* the squares that kings must keep off, as the target sees them; or a king's goal */
} AyGraphEdge;

typedef struct {
  AyTableId id;
  AyGraphOrigin origin;
  AyTableFile *file; /* if it is stored */
  GArray *keys;      /* of AyLayoutKey: all of them if it is solved, and else those that a move leads to */
  int first_node;    /* if it is solved */
  int first_chunk;
  atomic_int *nodes;      /* by key: the node plus 1, or 0 */
  GArray *listed_nodes;   /* of int, beside `keys`, unless it is solved */
  atomic_bool entered[2]; /* by the side to move: whether a move from another table arrives so */
  atomic_bool leads_to[AY_GRAPH_MAX_TABLES];
} AyGraphTable;

/* Some nodes of one table: the unit of work for a thread. The edges of a node and side are the king's steps
 * (one edge, to the same layout), its moves that change the layout, and then the other men's moves, sorted by
 * symmetry. */
typedef struct {
  int table;
  int first, count;         /* within the table's keys */
  AyGraphEdge *edges[2];    /* by AySide */
  AyChessSquares *rooms[2]; /* beside the edges, as in AyLayoutMove; NULL unless that side may castle */
  guint16 starts[2][AY_CHUNK_LAYOUTS + 1];
} AyChunk;

typedef struct {
  AyGraphTable *tables[AY_GRAPH_MAX_TABLES]; /* the root comes first */
  atomic_int table_count;
  int node_count;
  GPtrArray *chunks;      /* of AyChunk */
  gboolean lacks_a_table; /* one of five men, which should have been solved before, is not in the cache */
} AyGraph;

/* Follows the moves that convert, from the root down to the tables that the cache has. NULL if the job
 * stopped. */
AyGraph *ay_graph_new(AyTableId root, const AyJob *job);
void ay_graph_free(AyGraph *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyGraph, ay_graph_free)

/* The table, if this build solves it; else NULL. */
const AyGraphTable *ay_graph_find(const AyGraph *self, AyTableId id);

/* The node of a table's key number `index`. */
static inline int ay_graph_table_node(const AyGraphTable *table, int index) {
  return table->origin == AY_GRAPH_SOLVED ? table->first_node + index
                                          : g_array_index(table->listed_nodes, int, index);
}

/* The number of a key in a table that is solved. */
static inline int ay_graph_table_index(const AyGraphTable *table, AyLayoutKey key) {
  return table->nodes[key] - 1 - table->first_node;
}

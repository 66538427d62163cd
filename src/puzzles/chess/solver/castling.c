#include "puzzles/chess/solver/castling.h"

#include "core/error.h"
#include "core/memory.h"
#include "core/text.h"
#include "puzzles/chess/solver/probe.h"

#include <pthread.h>

enum {
  NODES_BETWEEN_CHECKS = 8192,
  NODE_BYTES = 96, /* with its places in the lists, and its verdicts */
  SPARE_BYTES = 16 * AY_MEGABYTE,
  KEPT_SEARCHES = 4, /* a position, the same after a pass, and both with passes allowed */
  SQUARE_BITS = 6,
  KIND_BITS = 3,
  MAN_BITS = SQUARE_BITS + KIND_BITS + 2,
  PASSES_BITS = 2
};

/* A board in one word. A rook and a pawn on each side are too many men, so en passant never comes up. */
typedef guint64 Key;

typedef struct {
  Key key;
  guint32 index;
  guint32 first_arrival; /* the head of the list of moves that lead here, or 0 */
  guint16 open;          /* how many of its moves are not yet known to lose */
  guint16 longest_loss;
  guint16 plies;
  guint8 result; /* an AyResult */
} Node;

typedef struct {
  guint32 from, next;
} Arrival;

typedef struct {
  Node *node;
  AyResult result;
} Verdict;

typedef struct {
  GHashTable *known; /* owns the nodes */
  GPtrArray *nodes;
  GTree *layouts; /* arrays of the nodes that differ only in the kings' squares and the side to move */
  GArray *arrivals;
  GPtrArray *due; /* for each distance, an array of the verdicts that hold unless a quicker one does */
} Search;

static pthread_mutex_t kept_lock = PTHREAD_MUTEX_INITIALIZER;
static GQueue kept = G_QUEUE_INIT; /* the `known` tables of finished searches, the latest first */

static Key pack(const AyChessBoard *board) {
  Key key = 0;
  for (AyChessSquares rest = ay_chess_occupied(board); rest;) {
    const AyChessSquare square = ay_chess_take(&rest);
    const Key flags = board->men[square].side << 1 | ay_chess_has(board->castling, square);
    key = key << MAN_BITS | (flags << KIND_BITS | board->men[square].kind) << SQUARE_BITS | square;
  }
  return (key << PASSES_BITS | board->passes) << 1 | board->to_move;
}

static guint take_bits(Key *key, int count) {
  const guint bits = *key & ((1U << count) - 1);
  *key >>= count;
  return bits;
}

static AyChessBoard unpack(Key key) {
  AyChessBoard board = ay_chess_empty_board();
  board.to_move = take_bits(&key, 1);
  board.passes = take_bits(&key, PASSES_BITS);
  while (key) {
    const AyChessSquare square = (int)take_bits(&key, SQUARE_BITS);
    const AyChessKind kind = take_bits(&key, KIND_BITS);
    if (take_bits(&key, 1))
      board.castling |= ay_chess_only(square);
    ay_chess_put(&board, square, (AyChessMan){kind, take_bits(&key, 1)});
  }
  return board;
}

/* The tables store such boards together, so asking in this order unpacks each of their blocks only a few
 * times. */
static gpointer layout_of(const AyChessBoard *board) {
  guint key = 0;
  for (AyChessKind kind = AY_CHESS_PAWN; kind > AY_CHESS_KING; kind--)
    for (AyChessSquares men = ay_chess_find(board, kind); men;)
      key = (key << KIND_BITS | kind) << SQUARE_BITS | ay_chess_take(&men);
  return GUINT_TO_POINTER(key);
}

static int compare_layouts(gconstpointer a, gconstpointer b, gpointer data) {
  return (int)GPOINTER_TO_UINT(a) - (int)GPOINTER_TO_UINT(b);
}

static guint hash_key(gconstpointer key) {
  return *(const Key *)key * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) >> 32;
}

static Node *reach_node(Search *search, const AyChessBoard *board) {
  const Key key = pack(board);
  Node *node = g_hash_table_lookup(search->known, &key);
  if (!node) {
    node = g_memdup2(&(Node){key, search->nodes->len}, sizeof *node);
    g_hash_table_add(search->known, node);
    g_ptr_array_add(search->nodes, node);
    GPtrArray *layout = g_tree_lookup(search->layouts, layout_of(board));
    if (!layout) {
      layout = g_ptr_array_new();
      g_tree_insert(search->layouts, layout_of(board), layout);
    }
    g_ptr_array_add(layout, node);
  }
  return node;
}

static void propose(Search *search, Node *node, AyResult result, guint plies) {
  while (search->due->len <= plies)
    g_ptr_array_add(search->due, g_array_new(FALSE, FALSE, sizeof(Verdict)));
  g_array_append_vals(search->due->pdata[plies], &(Verdict){node, result}, 1);
}

/* Takes note of what one of the node's moves is worth. */
static void learn(Search *search, Node *node, AyValue move) {
  if (move.result == AY_RESULT_WIN && (node->plies == 0 || move.plies < node->plies)) {
    node->plies = move.plies;
    propose(search, node, AY_RESULT_WIN, move.plies);
  } else if (move.result == AY_RESULT_LOSS) {
    g_assert(node->open > 0); /* each move is learnt about once */
    node->longest_loss = MAX(node->longest_loss, move.plies);
    if (--node->open == 0)
      propose(search, node, AY_RESULT_LOSS, node->longest_loss);
  }
}

/* Links each move that keeps a right to the node that it leads to. */
static void expand(Search *search, Node *node) {
  const AyChessBoard board = unpack(node->key);
  AyChessMoves moves;
  ay_chess_list_moves(&board, &moves);
  node->open = moves.count;
  if (moves.count == 0 && ay_chess_in_check(&board, board.to_move))
    propose(search, node, AY_RESULT_LOSS, 0);
  for (int i = 0; i < moves.count; i++) {
    const AyChessBoard next = ay_chess_play(&board, moves.list[i]);
    if (next.castling) {
      Node *target = reach_node(search, &next);
      g_array_append_vals(search->arrivals, &(Arrival){node->index, target->first_arrival}, 1);
      target->first_arrival = search->arrivals->len - 1;
    }
  }
}

/* Asks the tables about each move that gives the last right up. */
static gboolean value_exits(Search *search, const GPtrArray *nodes, const AyJob *job, GError **error) {
  g_autoptr(GArray) exits = g_array_new(FALSE, FALSE, sizeof(AyChessBoard));
  g_autoptr(GPtrArray) owners = g_ptr_array_new();
  for (guint n = 0; n < nodes->len; n++) {
    const AyChessBoard board = unpack(((Node *)nodes->pdata[n])->key);
    AyChessMoves moves;
    ay_chess_list_moves(&board, &moves);
    for (int i = 0; i < moves.count; i++) {
      const AyChessBoard next = ay_chess_play(&board, moves.list[i]);
      if (!next.castling) {
        g_array_append_val(exits, next);
        g_ptr_array_add(owners, nodes->pdata[n]);
      }
    }
  }
  g_autofree AyValue *values = g_new(AyValue, exits->len);
  if (!ay_chess_probe((AyChessBoard *)exits->data, (int)exits->len, values, job, NULL, NULL, error))
    return FALSE;
  for (guint i = 0; i < owners->len; i++)
    learn(search, owners->pdata[i], ay_value_before_move(values[i]));
  return TRUE;
}

/* An array doubles when it is full, so there must be room for as much again as the search holds. */
static gboolean has_room(const Search *search) {
  return ay_memory_available() >=
         SPARE_BYTES + (guint64)search->nodes->len * NODE_BYTES + search->arrivals->len * sizeof(Arrival);
}

static gboolean make_room(const Search *search, GError **error) {
  if (has_room(search))
    return TRUE;
  ay_chess_castling_forget();
  if (has_room(search))
    return TRUE;
  g_set_error_literal(error, AY_ERROR, AY_ERROR_FAILED,
                      _("There is too little free memory to solve this position while castling is allowed."));
  return FALSE;
}

static gboolean explore(Search *search, const AyJob *job, GError **error) {
  const char *doing = _("Searching the positions in which castling is allowed");
  ay_job_progress(job, -1, doing);
  for (guint i = 0; i < search->nodes->len && !ay_job_stopped(job); i++) {
    if (i % NODES_BETWEEN_CHECKS == 0 && !make_room(search, error))
      return FALSE;
    expand(search, search->nodes->pdata[i]);
  }
  double done = 0;
  for (GTreeNode *at = g_tree_node_first(search->layouts); at && !ay_job_stopped(job);
       at = g_tree_node_next(at)) {
    if (!value_exits(search, g_tree_node_value(at), job, error))
      return FALSE;
    ay_job_progress(job, ++done / g_tree_nnodes(search->layouts), doing);
  }
  return TRUE;
}

static void settle(Search *search, Verdict verdict, int plies) {
  const AyValue move = ay_value_before_move(ay_value_distance(verdict.result, plies));
  verdict.node->result = verdict.result;
  verdict.node->plies = plies;
  for (guint32 at = verdict.node->first_arrival; at;) {
    const Arrival arrival = g_array_index(search->arrivals, Arrival, at);
    Node *before = search->nodes->pdata[arrival.from];
    if (before->result == AY_RESULT_UNKNOWN)
      learn(search, before, move);
    at = arrival.next;
  }
}

/* The quickest verdicts first, so that the first one for a node is its value. */
static void settle_all(Search *search, const AyJob *job) {
  for (guint plies = 0; plies < search->due->len; plies++) {
    const GArray *verdicts = search->due->pdata[plies];
    for (guint i = 0; i < verdicts->len; i++) {
      if (ay_job_stopped(job))
        return;
      if (g_array_index(verdicts, Verdict, i).node->result == AY_RESULT_UNKNOWN)
        settle(search, g_array_index(verdicts, Verdict, i), (int)plies);
    }
  }
}

/* What a finished search could not settle is a draw. */
static AyValue value_of(const Node *node) {
  return ay_value_distance(node->result == AY_RESULT_UNKNOWN ? AY_RESULT_DRAW : node->result, node->plies);
}

static gboolean recall(Key key, AyValue *value) {
  const Node *node = NULL;
  pthread_mutex_lock(&kept_lock);
  for (const GList *link = kept.head; link && !node; link = link->next)
    node = g_hash_table_lookup(link->data, &key);
  if (node)
    *value = value_of(node);
  pthread_mutex_unlock(&kept_lock);
  return node != NULL;
}

static void keep(GHashTable *known) {
  pthread_mutex_lock(&kept_lock);
  g_queue_push_head(&kept, g_hash_table_ref(known));
  if (kept.length > KEPT_SEARCHES)
    g_hash_table_unref(g_queue_pop_tail(&kept));
  pthread_mutex_unlock(&kept_lock);
}

void ay_chess_castling_forget(void) {
  pthread_mutex_lock(&kept_lock);
  g_queue_clear_full(&kept, (GDestroyNotify)g_hash_table_unref);
  pthread_mutex_unlock(&kept_lock);
}

gboolean ay_chess_castling_solve(const AyChessBoard *board, AyValue *value, const AyJob *job,
                                 GError **error) {
  if (recall(pack(board), value))
    return TRUE;
  g_autoptr(GHashTable) known = g_hash_table_new_full(hash_key, g_int64_equal, g_free, NULL);
  g_autoptr(GPtrArray) nodes = g_ptr_array_new();
  g_autoptr(GArray) arrivals = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Arrival)), 1);
  g_autoptr(GPtrArray) due = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autoptr(GTree) layouts = g_tree_new_full(compare_layouts, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  Search search = {known, nodes, layouts, arrivals, due};
  const Node *root = reach_node(&search, board);
  if (!explore(&search, job, error))
    return FALSE;
  settle_all(&search, job);
  if (!ay_job_stopped(job)) {
    *value = value_of(root);
    keep(known);
  }
  return TRUE;
}

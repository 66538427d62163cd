#include "puzzles/chess/solver/tables/sweep.h"

#include "puzzles/chess/solver/tables/vector.h"

#include <string.h>

enum {
  PREFETCH_AHEAD = 2 /* visits */
};

#define NOT_FILE_A 0xfefefefefefefefeu
#define NOT_FILE_H 0x7f7f7f7f7f7f7f7fu

/* What stays the same throughout a chunk. */
typedef struct {
  const AySets *sets;
  AyPlane *goal; /* by node: the positions, with the opponent to move, that the moves should reach */
  AySide side;
  gboolean passes;
  int king_edges;
  const AyGraphEdge *edges;    /* the chunk's */
  const AyChessSquares *rooms; /* beside them, if the king is at home for castling */
  int ply;
  const guint8 *fresh; /* by node: whether the last ply changed the goal */
} Sweep;

/* A node at which this ply may find something. */
typedef struct {
  int node;
  const AyGraphEdge *king;        /* its king's edges, or NULL if they need not be tried */
  const AyGraphEdge *first, *end; /* the other edges to try */
} Visit;

/* Mirrors both kings in the long diagonal. */
INLINE void transpose_plane(Vector *plane) {
  UNROLL(3)
  for (int step = 1; step < 8; step *= 2) {
    FOR_VECTORS(i) {
      const int rank = i / RANK_VECTORS, file = i % RANK_VECTORS * LANES;
      if (rank & step)
        continue;
      Vector *above = &plane[i + step * RANK_VECTORS];
      if (step == 1) {
        EXCHANGE_LANES(plane[i], *above, 1);
      } else if (step == 2 && LANES > 2) {
        EXCHANGE_LANES(plane[i], *above, 2);
      } else if (step == 4 && LANES > 4) {
        EXCHANGE_LANES(plane[i], *above, 4);
      } else if (file & step) {
        const Vector moved = plane[i];
        plane[i] = above[-step / LANES];
        above[-step / LANES] = moved;
      }
    }
  }
  FOR_VECTORS(i) plane[i] = transpose(plane[i]);
}

/* Adds the placements whose images under the symmetry lie in `plane`, which is spoilt. */
INLINE void add_pulled_back(Vector *sum, Vector *plane, AySymmetry symmetry) {
  if (symmetry & AY_SYMMETRY_TRANSPOSE)
    transpose_plane(plane);
  switch (symmetry & ~AY_SYMMETRY_TRANSPOSE) {
  case AY_SYMMETRY_NONE:
    FOR_VECTORS(i) sum[i] |= plane[i];
    break;
  case AY_SYMMETRY_FLIP_FILES:
    FOR_VECTORS(i) sum[i] |= flip_files(reverse_lanes(plane[i ^ (RANK_VECTORS - 1)]));
    break;
  case AY_SYMMETRY_FLIP_RANKS:
    FOR_VECTORS(i) sum[i] |= flip_ranks(plane[i ^ (VECTORS - RANK_VECTORS)]);
    break;
  default:
    FOR_VECTORS(i) sum[i] |= flip_ranks(flip_files(reverse_lanes(plane[i ^ (VECTORS - 1)])));
  }
}

/* The squares of the white king for which the plane holds one of these squares of the black king. */
INLINE AyChessSquares white_squares(const Vector *plane, AyChessSquares black_squares) {
  AyChessSquares squares = 0;
  FOR_VECTORS(i) squares |= filled_lanes(plane[i] & black_squares) << LANES * i;
  return squares;
}

/* The squares from which the king makes a move that changes the layout. */
INLINE AyChessSquares own_king_squares(const Sweep *sweep, const AyGraphEdge *edge) {
  return sweep->rooms ? ay_chess_only(ay_king_home(sweep->side)) : ay_geometry.king[edge->path];
}

INLINE AyChessSquares other_king_squares(const Sweep *sweep, const AyGraphEdge *edge) {
  return sweep->rooms ? sweep->rooms[edge - sweep->edges] : G_MAXUINT64;
}

INLINE void add_white_king_moves(Vector *reach, const Sweep *sweep, const AyGraphEdge *edges) {
  const Vector *goal = vectors_of(&sweep->goal[edges[0].target]), nothing = {0};
  FOR_VECTORS(i) {
    const int part = i % RANK_VECTORS;
    const Vector beside = words_before(part > 0 ? goal[i - 1] : nothing, goal[i]) |
                          words_after(goal[i], part < RANK_VECTORS - 1 ? goal[i + 1] : nothing);
    reach[i] |= beside;
    if (i >= RANK_VECTORS)
      reach[i - RANK_VECTORS] |= beside | goal[i];
    if (i < VECTORS - RANK_VECTORS)
      reach[i + RANK_VECTORS] |= beside | goal[i];
  }
  for (const AyGraphEdge *edge = edges + 1; edge < edges + sweep->king_edges; edge++) {
    const int image = ay_geometry.image[edge->symmetry][edge->path];
    const AyChessSquares black =
        ay_squares_pull_back(sweep->goal[edge->target].words[image], edge->symmetry) &
        other_king_squares(sweep, edge);
    const AyChessSquares white = own_king_squares(sweep, edge);
    FOR_VECTORS(i) reach[i] |= keep_lanes(nothing | black, white, i);
  }
}

INLINE void add_black_king_moves(Vector *reach, const Sweep *sweep, const AyGraphEdge *edges) {
  const Vector *goal = vectors_of(&sweep->goal[edges[0].target]), nothing = {0};
  FOR_VECTORS(i) {
    const Vector beside = (goal[i] << 1 & NOT_FILE_A) | (goal[i] >> 1 & NOT_FILE_H);
    reach[i] |= beside | (beside | goal[i]) << 8 | (beside | goal[i]) >> 8;
  }
  for (const AyGraphEdge *edge = edges + 1; edge < edges + sweep->king_edges; edge++) {
    const int image = ay_geometry.image[edge->symmetry][edge->path];
    const AyChessSquares white =
        ay_squares_pull_back(white_squares(vectors_of(&sweep->goal[edge->target]), ay_chess_only(image)),
                             edge->symmetry) &
        other_king_squares(sweep, edge);
    const AyChessSquares black = own_king_squares(sweep, edge);
    FOR_VECTORS(i) reach[i] |= keep_lanes(nothing | black, white, i);
  }
}

/* The goal holds legal positions only, so no move needs a test for check. Nor does a pass: it is allowed
 * exactly when the same position is legal with the other side to move. */
INLINE void add_king_moves(Vector *reach, const Sweep *sweep, const AyGraphEdge *edges) {
  if (sweep->side == AY_SIDE_FIRST)
    add_white_king_moves(reach, sweep, edges);
  else
    add_black_king_moves(reach, sweep, edges);
  if (sweep->passes)
    FOR_VECTORS(i) reach[i] |= vectors_of(&sweep->goal[edges[0].target])[i];
}

/* Sums a part of the plane at a time, which is as much as the registers hold. */
INLINE void sum_goals(Vector *sum, const Sweep *sweep, const AyGraphEdge *first, const AyGraphEdge *end) {
  const AyChessSquares part_squares = G_MAXUINT64 >> (AY_CHESS_SQUARES - LANES * HELD_VECTORS);
  UNROLL(4)
  for (int start = 0; start < VECTORS; start += HELD_VECTORS) {
    Vector part[HELD_VECTORS] = {0};
    for (const AyGraphEdge *edge = first; edge < end; edge++) {
      const Vector *goal = vectors_of(&sweep->goal[edge->target]) + start;
      const AyChessSquares clear = ~ay_geometry.paths[edge->path];
      if (~clear >> LANES * start & part_squares) /* the white king may be in the way */
        FOR_HELD(i) part[i] |= keep_lanes(goal[i] & clear, clear, start + i);
      else
        FOR_HELD(i) part[i] |= goal[i] & clear;
    }
    FOR_HELD(i) sum[start + i] = part[i];
  }
}

/* Moves that share a symmetry are summed first, and turned round together. */
INLINE void add_other_moves(Vector *reach, const Sweep *sweep, const AyGraphEdge *edge,
                            const AyGraphEdge *end) {
  while (edge < end) {
    const AyGraphEdge *first = edge;
    while (edge < end && edge->symmetry == first->symmetry)
      edge++;
    Vector sum[VECTORS];
    sum_goals(sum, sweep, first, edge);
    add_pulled_back(reach, sum, first->symmetry);
  }
}

INLINE gboolean is_empty(const Vector *plane) {
  Vector any = {0};
  FOR_VECTORS(i) any |= plane[i];
  return !filled_lanes(any);
}

/* Writes a plane without its zeros, as record.h describes. */
INLINE void pack(AyTableFinding *finding, const Vector *plane) {
  const AyChessSquares words = white_squares(plane, G_MAXUINT64);
  guint8 *masks = finding->packed + 1;
  guint ranks = 0;
  UNROLL(8)
  for (int rank = 0; rank < 8; rank++) {
    const guint8 files = words >> 8 * rank;
    ranks |= (files != 0) << rank;
    *masks = files;
    masks += files != 0;
  }
  finding->packed[0] = ranks;
  finding->size = pack_words(plane, words, masks) - finding->packed;
}

/* A position is won if some move reaches a lost one. */
INLINE gboolean find_wins(const Sweep *sweep, const Visit *visit, Vector *found) {
  const int node = visit->node;
  Vector *unwon = vectors_of(&sweep->sets->unwon[sweep->side][node]);
  FOR_VECTORS(i) found[i] = (Vector){0};
  if (visit->king)
    add_king_moves(found, sweep, visit->king);
  add_other_moves(found, sweep, visit->first, visit->end);
  FOR_VECTORS(i) found[i] &= unwon[i];
  if (is_empty(found))
    return FALSE;
  FOR_VECTORS(i) unwon[i] ^= found[i];
  return TRUE;
}

/* At the first ply, those without a move are either checkmated or stalemated. */
INLINE void note_stalemates(const Sweep *sweep, int node, const Vector *moveless) {
  const Vector *not_in_check = vectors_of(&sweep->goal[node]);
  Vector stalemates[VECTORS];
  FOR_VECTORS(i) stalemates[i] = moveless[i] & not_in_check[i];
  if (!is_empty(stalemates))
    sweep->sets->stalemates[sweep->side][node] =
        memcpy(g_aligned_alloc(1, sizeof(AyPlane), _Alignof(AyPlane)), stalemates, sizeof(AyPlane));
}

/* A position is lost if no move reaches one that the opponent has not won. */
INLINE gboolean find_losses(const Sweep *sweep, const Visit *visit, Vector *found) {
  const int node = visit->node;
  Vector *lost = vectors_of(&sweep->sets->lost[sweep->side][node]);
  const Vector *unwon = vectors_of(&sweep->sets->unwon[sweep->side][node]);
  FOR_VECTORS(i) found[i] = lost[i];
  add_king_moves(found, sweep, visit->king);
  add_other_moves(found, sweep, visit->first, visit->end);
  FOR_VECTORS(i) found[i] = unwon[i] & ~found[i];
  if (sweep->ply == 0)
    note_stalemates(sweep, node, found);
  AyPlane *stalemates = sweep->sets->stalemates[sweep->side][node];
  if (stalemates)
    FOR_VECTORS(i) found[i] &= ~vectors_of(stalemates)[i];
  if (is_empty(found))
    return FALSE;
  FOR_VECTORS(i) lost[i] |= found[i];

  return TRUE;
}

/* Lists the nodes with a move to a layout whose goal has just changed. A new loss needs all their moves
 * tried. A new win can only come by those moves, which are copied to `spare`. */
INLINE int plan_visits(const Sweep *sweep, const AyChunk *chunk, int first_node, Visit *visits,
                       AyGraphEdge *spare) {
  int count = 0;
  for (int i = 0; i < chunk->count; i++) {
    const AyGraphEdge *king = chunk->edges[sweep->side] + chunk->starts[sweep->side][i];
    const AyGraphEdge *others = king + sweep->king_edges,
                      *end = chunk->edges[sweep->side] + chunk->starts[sweep->side][i + 1];
    gboolean king_fresh = sweep->ply == 0;
    for (const AyGraphEdge *edge = king; edge < others; edge++)
      king_fresh |= sweep->fresh[edge->target];
    const AyGraphEdge *kept = spare;
    if (sweep->ply % 2 || !king_fresh) {
      for (const AyGraphEdge *edge = others; edge < end; edge++) {
        *spare = *edge;
        spare += sweep->fresh[edge->target];
      }
    }
    visits[count] = sweep->ply % 2 ? (Visit){first_node + i, king_fresh ? king : NULL, kept, spare}
                                   : (Visit){first_node + i, king, others, end};
    count += king_fresh || spare > kept;
  }
  return count;
}

INLINE void prefetch_plane(const AyPlane *plane) {
  UNROLL(8)
  for (int rank = 0; rank < 8; rank++)
    __builtin_prefetch(&plane->words[8 * rank]);
}

/* The sweep waits for memory more than it computes. */
INLINE void prefetch_visit(const Sweep *sweep, const Visit *visit) {
  prefetch_plane(&sweep->sets->unwon[sweep->side][visit->node]);
  if (sweep->ply % 2 == 0)
    prefetch_plane(&sweep->sets->lost[sweep->side][visit->node]);
  if (visit->king)
    prefetch_plane(&sweep->goal[visit->node]);
  for (const AyGraphEdge *edge = visit->first; edge < visit->end; edge++)
    prefetch_plane(&sweep->goal[edge->target]);
}

static AySweepResult sweep_chunk(const AySets *sets, const AyGraphTable *table, const AyChunk *chunk,
                                 AySide side, int ply, guint8 buffer[AY_SWEEP_BYTES]) {
  const gboolean wins = ply % 2;
  const AySide other = ay_side_other(side);
  const AyLayout sample = ay_table_sample(table->id);
  const Sweep sweep = {
      .sets = sets,
      .goal = wins ? sets->lost[other] : sets->unwon[other],
      .side = side,
      .passes = ay_table_passes(table->id) ==
                (side == AY_SIDE_FIRST ? AY_CHESS_PASSES_WHITE : AY_CHESS_PASSES_BLACK),
      .king_edges = 1 + ay_layout_king_moves(&sample, side),
      .edges = chunk->edges[side],
      .rooms = chunk->rooms[side],
      .ply = ply,
      .fresh = sets->changed[!wins][other],
  };
  const int first_node = table->first_node + chunk->first;
  Visit visits[AY_CHUNK_LAYOUTS];
  AyGraphEdge spare[AY_CHUNK_LAYOUTS * AY_LAYOUT_MAX_MOVES];
  const int count = plan_visits(&sweep, chunk, first_node, visits, spare);

  guint8 *next = buffer;
  gboolean found_any = FALSE;
  for (const Visit *visit = visits; visit < visits + count; visit++) {
    if (visit + PREFETCH_AHEAD < visits + count)
      prefetch_visit(&sweep, visit + PREFETCH_AHEAD);
    Vector found[VECTORS];
    if (!(wins ? find_wins(&sweep, visit, found) : find_losses(&sweep, visit, found)))
      continue;
    found_any = sets->changed[wins][side][visit->node] = TRUE;
    if (sets->kept[visit->node] >> side & 1) {
      AyTableFinding *finding = (AyTableFinding *)next;
      finding->tag = visit->node - first_node;
      pack(finding, found);
      next = finding->packed + finding->size;
    }
  }
  return (AySweepResult){found_any, ay_table_record_of(buffer, next - buffer)};
}

#if defined(AY_SWEEP_AVX512)
const AySweeper ay_sweeper_avx512 = {"avx512", sweep_chunk};
#elif defined(AY_SWEEP_AVX2)
const AySweeper ay_sweeper_avx2 = {"avx2", sweep_chunk};
#else
const AySweeper ay_sweeper_portable = {"portable", sweep_chunk};
#endif

#include "puzzles/chess/tables/sweep.h"

#include "puzzles/chess/tables/vector.h"

#include <stdlib.h>
#include <string.h>

#define NOT_FILE_A 0xfefefefefefefefeu
#define NOT_FILE_H 0x7f7f7f7f7f7f7f7fu

/* What stays the same throughout a chunk. */
typedef struct {
  const AySets *sets;
  AyPlane *goal; /* by node: the positions, with the opponent to move, that the moves should reach */
  AySide side;
  gboolean passes;
  int king_edges;
  int ply;
  const guint8 *fresh; /* by node: whether the last ply changed the goal */
} Sweep;

/* Mirrors both kings in the long diagonal. */
INLINE void transpose_plane(Vector *plane) {
#pragma GCC unroll 3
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
INLINE AySquares white_squares(const Vector *plane, AySquares black_squares) {
  AySquares squares = 0;
  FOR_VECTORS(i) squares |= filled_lanes(plane[i] & black_squares) << LANES * i;
  return squares;
}

INLINE void add_white_king_moves(Vector *reach, const Sweep *sweep, const AyEdge *edges) {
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
  for (const AyEdge *capture = edges + 1; capture < edges + sweep->king_edges; capture++) {
    const int square = capture->path, image = ay_geometry.image[capture->symmetry][square];
    const AySquares black =
        ay_squares_pull_back(sweep->goal[capture->target].words[image], capture->symmetry);
    const AySquares white = ay_geometry.king[square];
    FOR_VECTORS(i) reach[i] |= keep_lanes(nothing | black, white, i);
  }
}

INLINE void add_black_king_moves(Vector *reach, const Sweep *sweep, const AyEdge *edges) {
  const Vector *goal = vectors_of(&sweep->goal[edges[0].target]), nothing = {0};
  FOR_VECTORS(i) {
    const Vector beside = (goal[i] << 1 & NOT_FILE_A) | (goal[i] >> 1 & NOT_FILE_H);
    reach[i] |= beside | (beside | goal[i]) << 8 | (beside | goal[i]) >> 8;
  }
  for (const AyEdge *capture = edges + 1; capture < edges + sweep->king_edges; capture++) {
    const int square = capture->path, image = ay_geometry.image[capture->symmetry][square];
    const AySquares white = ay_squares_pull_back(
        white_squares(vectors_of(&sweep->goal[capture->target]), ay_square_set(image)), capture->symmetry);
    const AySquares black = ay_geometry.king[square];
    FOR_VECTORS(i) reach[i] |= keep_lanes(nothing | black, white, i);
  }
}

/* The goal holds legal positions only, so no move needs a test for check. Nor does a pass: it is allowed
 * exactly when the same position is legal with the other side to move. */
INLINE void add_king_moves(Vector *reach, const Sweep *sweep, const AyEdge *edges) {
  if (sweep->side == AY_SIDE_FIRST)
    add_white_king_moves(reach, sweep, edges);
  else
    add_black_king_moves(reach, sweep, edges);
  if (sweep->passes)
    FOR_VECTORS(i) reach[i] |= vectors_of(&sweep->goal[edges[0].target])[i];
}

/* Moves that share a symmetry are summed first, and turned round together. */
INLINE void add_other_moves(Vector *reach, const Sweep *sweep, const AyEdge *edge, const AyEdge *end) {
  while (edge < end) {
    const AySymmetry symmetry = edge->symmetry;
    Vector sum[VECTORS];
    FOR_VECTORS(i) sum[i] = (Vector){0};
    for (; edge < end && edge->symmetry == symmetry; edge++) {
      const Vector *goal = vectors_of(&sweep->goal[edge->target]);
      const AySquares clear = ~ay_geometry.paths[edge->path];
      FOR_VECTORS(i) sum[i] |= keep_lanes(goal[i] & clear, clear, i);
    }
    add_pulled_back(reach, sum, symmetry);
  }
}

INLINE gboolean is_empty(const Vector *plane) {
  Vector any = {0};
  FOR_VECTORS(i) any |= plane[i];
  return !filled_lanes(any);
}

/* Writes a plane without its zeros, as record.h describes. */
INLINE void pack(AyFinding *finding, const Vector *plane) {
  const AySquares words = white_squares(plane, G_MAXUINT64);
  guint8 *masks = finding->packed + 1;
  guint ranks = 0;
#pragma GCC unroll 8
  for (int rank = 0; rank < 8; rank++) {
    const guint8 files = words >> 8 * rank;
    ranks |= (files != 0) << rank;
    *masks = files;
    masks += files != 0;
  }
  finding->packed[0] = ranks;
  finding->size = pack_words(plane, words, masks) - finding->packed;
}

/* A position is won if some move reaches a lost one. Only moves to layouts with fresh losses can be news. */
INLINE gboolean find_wins(const Sweep *sweep, int node, const AyEdge *edges, const AyEdge *end,
                          Vector *found) {
  AyEdge fresh[AY_LAYOUT_MAX_MOVES];
  int count = 0;
  gboolean king_fresh = FALSE;
  for (int i = 0; i < sweep->king_edges; i++)
    king_fresh |= sweep->fresh[edges[i].target];
  for (const AyEdge *edge = edges + sweep->king_edges; edge < end; edge++) {
    fresh[count] = *edge;
    count += sweep->fresh[edge->target];
  }
  if (!count && !king_fresh)
    return FALSE;

  Vector *unwon = vectors_of(&sweep->sets->unwon[sweep->side][node]);
  FOR_VECTORS(i) found[i] = (Vector){0};
  if (king_fresh)
    add_king_moves(found, sweep, edges);
  add_other_moves(found, sweep, fresh, fresh + count);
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
INLINE gboolean find_losses(const Sweep *sweep, int node, const AyEdge *edges, const AyEdge *end,
                            Vector *found) {
  const AyEdge *fresh = edges;
  while (fresh < end && !sweep->fresh[fresh->target])
    fresh++;
  if (fresh == end && sweep->ply > 0)
    return FALSE;

  Vector *lost = vectors_of(&sweep->sets->lost[sweep->side][node]);
  const Vector *unwon = vectors_of(&sweep->sets->unwon[sweep->side][node]);
  FOR_VECTORS(i) found[i] = lost[i];
  add_king_moves(found, sweep, edges);
  add_other_moves(found, sweep, edges + sweep->king_edges, end);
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

static AyRecord sweep_chunk(const AySets *sets, const AyGraphTable *table, const AyChunk *chunk, AySide side,
                            int ply, guint8 buffer[AY_SWEEP_BYTES]) {
  const gboolean wins = ply % 2;
  const AySide other = ay_side_other(side);
  const Sweep sweep = {
      .sets = sets,
      .goal = wins ? sets->lost[other] : sets->unwon[other],
      .side = side,
      .passes = ay_table_passes(table->id) ==
                (side == AY_SIDE_FIRST ? AY_TABLES_PASSES_WHITE : AY_TABLES_PASSES_BLACK),
      .king_edges = 1 + ay_table_men_of(table->id, other),
      .ply = ply,
      .fresh = sets->changed[!wins][other],
  };
  guint8 *next = buffer;
  for (int i = 0; i < chunk->count; i++) {
    const int node = table->first_node + chunk->first + i;
    const AyEdge *edges = chunk->edges[side] + chunk->starts[side][i];
    const AyEdge *end = chunk->edges[side] + chunk->starts[side][i + 1];
    Vector found[VECTORS];
    if (wins ? find_wins(&sweep, node, edges, end, found) : find_losses(&sweep, node, edges, end, found)) {
      AyFinding *finding = (AyFinding *)next;
      finding->tag = i;
      pack(finding, found);
      next = finding->packed + finding->size;
      sets->changed[wins][side][node] = TRUE;
    }
  }
  return ay_record_of(buffer, next - buffer);
}

#if defined(AY_SWEEP_AVX512)
const AySweeper ay_sweeper_avx512 = {"avx512", sweep_chunk};
#elif defined(AY_SWEEP_AVX2)
const AySweeper ay_sweeper_avx2 = {"avx2", sweep_chunk};
#else
const AySweeper ay_sweeper_portable = {"portable", sweep_chunk};
#endif

/* One ply of the analysis for one chunk of layouts: where nearly all the time goes. sweep.c is compiled once
 * for each width of vector. */
#pragma once

#include "puzzles/chess/solver/tables/graph.h"

enum {
  /* Room for a chunk's findings, and for a vector stored past their end. */
  AY_SWEEP_BYTES = AY_CHUNK_LAYOUTS * (sizeof(AyTableFinding) + AY_PACKED_MAX) + 64
};

/* What is known so far. Each is an array with an entry for each node, and the last index is the side to
 * move. */
typedef struct {
  AyPlane *unwon[2]; /* legal, and not known to be won */
  AyPlane *lost[2];
  AyPlane **stalemates[2]; /* NULL where there is none */
  guint8 *changed[2][2];   /* by the parity of the ply: whether the last such ply found anything */
  guint8 *kept;            /* a bit for each side to move: whether its findings are wanted */
} AySets;

typedef struct {
  gboolean found_any;
  AyTableRecord kept;
} AySweepResult;

typedef struct {
  const char *name;
  /* Finds the losses (at even plies) or the wins (at odd ones) of that side which take exactly `ply` plies,
   * and packs those that are kept into `buffer`. Different chunks and sides of one ply may be swept at the
   * same time. */
  AySweepResult (*sweep)(const AySets *sets, const AyGraphTable *table, const AyChunk *chunk, AySide side,
                         int ply, guint8 buffer[AY_SWEEP_BYTES]);
} AySweeper;

extern const AySweeper ay_sweeper_avx512, ay_sweeper_avx2, ay_sweeper_portable;

/* Those that this processor can run, the fastest first, and then NULL. */
const AySweeper *const *ay_sweepers(void);
/* The one that AFTER_YOU_VECTORS names, or else the fastest. */
const AySweeper *ay_sweeper_choose(void);

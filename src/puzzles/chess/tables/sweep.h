/* One ply of the analysis for one chunk of layouts: where nearly all the time goes. sweep.c is compiled once
 * for each width of vector. */
#pragma once

#include "puzzles/chess/tables/graph.h"

/* What is known so far. Each is an array with an entry for each node, and the last index is the side to
 * move. */
typedef struct {
  AyPlane *unwon[2]; /* legal, and not known to be won */
  AyPlane *lost[2];
  AyPlane *digits[AY_DIGITS][2];
  AyPlane **stalemates[2]; /* NULL where there is none */
  guint8 *latest[2][2];    /* by AyOutcome: the last round that found one, or 0 */
} AySets;

typedef struct {
  const char *name;
  /* Finds the losses (at even plies) or the wins (at odd ones) of that side which take exactly `ply` plies.
   * Returns whether there was any. Different chunks and sides of one ply may be swept at the same time. */
  gboolean (*sweep)(const AySets *sets, const AyGraphTable *table, const AyChunk *chunk, AySide side,
                    int ply);
} AySweeper;

extern const AySweeper ay_sweeper_avx512, ay_sweeper_avx2, ay_sweeper_portable;

/* Those that this processor can run, the fastest first, and then NULL. */
const AySweeper *const *ay_sweepers(void);
/* The one that AFTER_YOU_VECTORS names, or else the fastest. */
const AySweeper *ay_sweeper_choose(void);

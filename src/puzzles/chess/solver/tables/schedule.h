/* The order in which tables are solved. Those of five men come one at a time, each after the ones that it
 * leads to. Of such a large table only its entrances are kept: the positions that a move from the table above
 * arrives at. */
#pragma once

#include "puzzles/chess/solver/tables/indexing.h"

enum {
  AY_STAGE_MAX_PARENTS = 24 /* three men, each of which may have been promoted on eight files */
};

/* One table to solve, with any that it needs of fewer men. Equal stages have equal bytes. */
typedef struct {
  AyTableId table;
  int parent_count; /* 0 if the whole table is kept */
  AyTableId parents[AY_STAGE_MAX_PARENTS];
} AyStage;

/* Of AyStage: what the cache lacks for the `wanted` tables, an array of AyTableId, to be there whole. */
GArray *ay_schedule_new(const GArray *wanted);
/* Roughly the seconds that one core takes. */
double ay_stage_cost(const AyStage *self);
double ay_schedule_cost(const GArray *stages);

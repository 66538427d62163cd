/* Retrograde analysis of a stage's table and of the smaller ones that it leads to, together, a ply at a time.
 * A solver is used by one thread at a time, and shares its work among the cores itself. */
#pragma once

#include "puzzles/chess/solver/tables/address.h"
#include "puzzles/chess/solver/tables/graph.h"
#include "puzzles/chess/solver/tables/schedule.h"

typedef struct AyRetrograde AyRetrograde;

typedef enum {
  AY_RETROGRADE_SOLVING, /* every win and loss found so far is final */
  AY_RETROGRADE_SAVING,  /* the draws are final too */
  AY_RETROGRADE_DONE,
  AY_RETROGRADE_SPOILT, /* a table that it builds on was damaged, and has been deleted */
  AY_RETROGRADE_STARVED /* memory ran out */
} AyRetrogradeState;

/* The bytes that solving is expected to take. */
guint64 ay_retrograde_memory(const AyGraph *graph);
/* Takes the graph. NULL if the memory is refused. */
AyRetrograde *ay_retrograde_new(AyGraph *graph, const AyStage *stage);
void ay_retrograde_free(AyRetrograde *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyRetrograde, ay_retrograde_free)

/* Works out one more ply, or saves one more file to the cache. If the job stops, the next call goes on from
 * there. */
void ay_retrograde_step(AyRetrograde *self, const AyJob *job);
AyRetrogradeState ay_retrograde_state(const AyRetrograde *self);
/* An estimate of the share of the time that has passed. */
double ay_retrograde_progress(const AyRetrograde *self);

const AyStage *ay_retrograde_stage(const AyRetrograde *self);
/* The value at that address if it is final and among those kept, else unknown. */
AyValue ay_retrograde_value(const AyRetrograde *self, const AyAddress *address);

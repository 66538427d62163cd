/* Retrograde analysis of a table and of all that it leads to, together, a ply at a time. A solver is used by
 * one thread at a time, and shares its work among the cores itself. */
#pragma once

#include "puzzles/chess/solver/tables/graph.h"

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
AyRetrograde *ay_retrograde_new(AyGraph *graph);
void ay_retrograde_free(AyRetrograde *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyRetrograde, ay_retrograde_free)

/* Works out one more ply, or saves one more table to the cache. If the job stops, the next call goes on from
 * there. */
void ay_retrograde_step(AyRetrograde *self, const AyJob *job);
AyRetrogradeState ay_retrograde_state(const AyRetrograde *self);
/* An estimate of the share of the time that has passed. */
double ay_retrograde_progress(const AyRetrograde *self);

/* Whether the table is among those that it works out. */
gboolean ay_retrograde_covers(const AyRetrograde *self, AyTableId table);
/* The value at that address if it is final, else unknown. */
AyValue ay_retrograde_value(const AyRetrograde *self, const AyAddress *address);

/* Retrograde analysis of a table and of all that it leads to, together, a ply at a time. A solver is used by
 * one thread at a time, and shares its work among the cores itself. */
#pragma once

#include "puzzles/chess/solver/tables/graph.h"

typedef struct AySolver AySolver;

typedef enum {
  AY_SOLVER_SOLVING, /* every win and loss found so far is final */
  AY_SOLVER_SAVING,  /* the draws are final too */
  AY_SOLVER_DONE,
  AY_SOLVER_SPOILT, /* a table that it builds on was damaged, and has been deleted */
  AY_SOLVER_STARVED /* memory ran out */
} AySolverState;

/* The bytes that solving is expected to take. */
guint64 ay_solver_memory(const AyGraph *graph);
/* Takes the graph. NULL if the memory is refused. */
AySolver *ay_solver_new(AyGraph *graph);
void ay_solver_free(AySolver *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AySolver, ay_solver_free)

/* Works out one more ply, or saves one more table to the cache. If the job stops, the next call goes on from
 * there. */
void ay_solver_step(AySolver *self, const AyJob *job);
AySolverState ay_solver_state(const AySolver *self);
/* An estimate of the share of the time that has passed. */
double ay_solver_progress(const AySolver *self);

/* Whether the table is among those that it works out. */
gboolean ay_solver_covers(const AySolver *self, AyTableId table);
/* The value at that address if it is final, else unknown. */
AyValue ay_solver_value(const AySolver *self, const AyAddress *address);

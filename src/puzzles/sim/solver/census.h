/* Every triangle-free Sim position that can arise with Red first, up to relabelling. */
#pragma once

#include "core/job.h"
#include "puzzles/sim/rules/state.h"

typedef struct {
  GArray *boards;   /* of AySimBoard, by the number of moves, from the empty board on */
  guint64 labelled; /* how many there are if labels count */
} AySimCensus;

/* It is incomplete if the job stops. */
AySimCensus ay_sim_census(int points, const AyJob *job);
void ay_sim_census_clear(AySimCensus *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AySimCensus, ay_sim_census_clear)

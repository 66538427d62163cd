/* The exact value of a Sim position. */
#pragma once

#include "core/job.h"
#include "puzzles/sim/board.h"

/* For the player who owns `mine` and is to move. Unknown if the job stops. */
AyValue ay_sim_solve(int points, AySimEdges mine, AySimEdges theirs, const AyJob *job);

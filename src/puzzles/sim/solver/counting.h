/* The idea that settles a game in which a triangle loses: the prover has enough edges put by to outlast the
 * doubter, who is to move. */
#pragma once

#include "puzzles/sim/rules/state.h"

typedef struct {
  AySimEdges reserve; /* the prover can colour all of them without a triangle */
  AySimEdges shared; /* those that are safe for the doubter too. The prover takes them first, and gets half */
  int provers_moves; /* at least */
  int doubters_moves; /* at most */
  gboolean wins;      /* otherwise the edges may run out first */
} AySimCount;

AySimCount ay_sim_count_with(const AySimBoard *board, AySimEdges reserve);
/* Finds the smallest reserve with which the prover wins, or unless it `must_win` does not lose. */
gboolean ay_sim_find_reserve(const AySimBoard *board, gboolean must_win, AySimEdges *reserve);

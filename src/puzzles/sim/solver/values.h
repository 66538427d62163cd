/* The exact value of a Sim position. Results are kept for the life of the program, and shared by threads. */
#pragma once

#include "core/job.h"
#include "puzzles/sim/rules/state.h"

/* With this side to move, which at most one pass has brought about. Unknown if the job stops. */
AyValue ay_sim_value_for(const AySimBoard *board, AySide mover, const AyJob *job);
/* For the player to move on a board whose game is not over. */
AyValue ay_sim_value(const AySimBoard *board, const AyJob *job);
/* The value of colouring a free edge, for the player who does it. */
AyValue ay_sim_move_value(const AySimBoard *board, int edge, const AyJob *job);
/* The free edges that win for the player to move, however slowly. */
AySimEdges ay_sim_winning(const AySimBoard *board, const AyJob *job);

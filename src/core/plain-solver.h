/* Minimax over any AyGame, with a memory of the positions that it has met. It is all that a small game
 * needs for a solver, and it is the slow, obvious reference against which the fast ones are tested.
 * The game must list its moves, and always come to an end. */
#pragma once

#include "core/position.h"

/* Text that is equal for two positions only if they have the same value. */
typedef char *(*AyIdentify)(const AyPosition *position);

/* Adds every move with its value, which stays unknown if the job stops or there are too many positions.
 * Without `identify` each order of moves counts as a position of its own. */
void ay_plain_solve(const AyPosition *position, AyIdentify identify, const AyJob *job, AyAnalysis *analysis);

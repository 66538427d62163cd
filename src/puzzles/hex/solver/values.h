/* The value of every move in a Hex position, found on all cores. */
#pragma once

#include "core/job.h"
#include "puzzles/hex/rules/state.h"

/* Moves that are in neither set are unknown. */
typedef struct {
  AyHexCells wins, losses;
} AyHexValues;

/* Told what is proved so far, whenever that grows, by one worker at a time. */
typedef void (*AyHexListener)(AyHexValues values, gpointer data);

/* Adds to what is known, until that is all or the job stops. The game is not over. `listener` may be NULL. */
AyHexValues ay_hex_solve(const AyHexBoard *board, const AyJob *job, AyHexValues known, AyHexListener listener,
                         gpointer data);

/* A move to play: a win that hurries, a loss that resists, or else the most promising unknown move.
 * AY_HEX_NOWHERE for a side's first move if that wins, so that games differ. */
int ay_hex_suggest(const AyHexBoard *board, AyHexValues values);

/* Play on boards too large to solve: a narrow look ahead, judged by the two sides' connections. */
#pragma once

#include "puzzles/hex/solver/search.h"

typedef struct {
  int cell;        /* AY_HEX_NOWHERE if the position is lost, or time was too short */
  gboolean proved; /* that it wins; otherwise it is a guess */
} AyHexPlan;

/* Thinks until the job stops. The board is larger than AY_HEX_NARROW_SIZE, and the game is not over. */
AyHexPlan ay_hex_think(const AyHexBoard *board, const AyJob *job);

/* Guesses at which moves win. They steer the search and cannot change a result. */
#pragma once

#include "puzzles/hex/solver/flow.h"
#include "puzzles/hex/solver/transpositions.h"

/* By side and cell: the share of the latest proofs that the side won by playing there. */
typedef struct {
  float wins[2][AY_HEX_PLACES];
} AyHexHistory;

void ay_hex_history_add(AyHexHistory *self, AySide winner, int cell);

/* Lists the moves in the node by the two sides' currents alone. That is enough on a small board. */
void ay_hex_order_by_current(AyHexNode *node, AyHexCells moves, const AyHexFlow *mine,
                             const AyHexFlow *theirs);
/* Lists them by their odds of winning, and sets the node's lead and doubts. */
void ay_hex_order_by_odds(AyHexNode *node, const AyHexBoard *board, AyHexCells moves, const AyHexFlow *mine,
                          const AyHexFlow *theirs, const AyHexHistory *history);

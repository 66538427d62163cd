/* The transposition table: what is known of each position that the search has met. One table of a fixed
 * size serves all threads and outlives each request. */
#pragma once

#include "puzzles/hex/rules/state.h"

#define AY_HEX_ENDLESS 1e30F

enum {
  AY_HEX_ODDS_STEPS = 16, /* odds are kept as natural logarithms, with so many steps to a unit */
  AY_HEX_DOUBTS = AY_HEX_BITS == 64 ? 1 : 23, /* as many as fit beside the moves */
};

/* What is known of a position, as the side to move sees it. */
typedef struct {
  /* Estimates of the work left to prove each result. Once one is 0 the other is AY_HEX_ENDLESS. */
  float to_win, to_lose;
  guint32 work; /* positions expanded below it */
  gint8 best;   /* the winning move, or the most promising one that was open; maybe AY_HEX_NOWHERE */
  gint8 lead;   /* on a large board, a guess at the odds that the side to move wins */
  guint8 move_count;
  /* When it is solved, the winner needs only these empty cells, and would win if the loser had all the
   * others. Until then, what the opponent needs to refute the moves outside `open`. */
  AyHexCells carrier;
  AyHexCells open;                /* the moves that are not refuted */
  guint8 moves[AY_HEX_MAX_CELLS]; /* those worth trying, the most promising first */
  guint8 doubts[AY_HEX_DOUBTS];   /* on a large board, how much worse their odds are than the first's */
} AyHexNode;

static inline gboolean ay_hex_node_is_solved(const AyHexNode *node) {
  return node->to_win == 0 || node->to_lose == 0;
}

/* Leaves `node` alone if the position is not there. */
gboolean ay_hex_table_find(const AyHexBoard *board, AyHexNode *node);
/* A solved position stays solved, until it makes way for one that took more work. */
void ay_hex_table_store(const AyHexBoard *board, const AyHexNode *node);

/* Counts the threads that are searching a position, so that others can look elsewhere. Positions may
 * share a count. */
void ay_hex_table_visit(const AyHexBoard *board, int change);
int ay_hex_table_visitors(const AyHexBoard *board);

#include "puzzles/hex/solver/promise.h"

#include <float.h>
#include <math.h>

/* Fitted on the 7 × 7 openings. */
#define LEADER_BIAS 0.75F  /* how much more the current of the better connected side counts */
#define OWN_WEIGHT 1.4F    /* for the mover's current beside the opponent's */
#define SHARED_WEIGHT 0.6F /* for a cell that matters to both */

/* The logarithm of a move's odds is a weighted sum. The weights come from a logistic regression, which told
 * the winning move, or that there was none, in 40,000 proofs from random boards of 8 × 8 to 11 × 11. */
typedef struct {
  float total, through, heat; /* for the logarithms of the side's flow, and of the cell's shares of it */
  float off_middle;           /* for how far the cell is from half a volt */
  float touched, reached;     /* for each group or edge that is next to the cell, or only linked to it */
} SideWeights;

static const SideWeights my_weights = {2.72F, 1.31F, 0.85F, -4.49F, 0.44F, 0.34F};
static const SideWeights their_weights = {-2.11F, 0.31F, 0.57F, -2.46F, 0.77F, 0.33F};
#define BASE 2.3F
#define EMPTY_NEIGHBOUR 0.28F
#define PAST_WINS 5.86F /* for the square root of the cell's history */
#define CHOICE 0.58F    /* for the logarithm of the number of moves */
#define UNTHREATENED 1.21F
#define THREATENED (-1.9F) /* for the share of the empty cells that the opponent's threats use */

/* These keep the logarithms finite. */
#define LEAST_CURRENT 0.01F
#define LEAST_HEAT 0.002F

#define FADING 0.02F /* of the history, with each proof */
#define MOST_LEAD 6.0F

void ay_hex_history_add(AyHexHistory *self, AySide winner, int cell) {
  float *wins = self->wins[winner];
  /* What has faded is dropped, as processors are slow with the tiniest numbers. */
  for (int i = 0; i < AY_HEX_PLACES; i++)
    wins[i] = wins[i] < FLT_EPSILON ? 0 : wins[i] * (1 - FADING);
  wins[cell] += FADING;
}

static void list_moves(AyHexNode *node, AyHexCells moves, const float *promise) {
  AY_HEX_EACH (cell, moves) {
    int i = node->move_count++;
    for (; i > 0 && promise[node->moves[i - 1]] < promise[cell]; i--)
      node->moves[i] = node->moves[i - 1];
    node->moves[i] = cell;
  }
  node->best = (gint8)node->moves[0];
}

void ay_hex_order_by_current(AyHexNode *node, AyHexCells moves, const AyHexFlow *mine,
                             const AyHexFlow *theirs) {
  const float my_scale = OWN_WEIGHT * powf(mine->total, LEADER_BIAS - 1),
              their_scale = powf(theirs->total, LEADER_BIAS - 1);
  float promise[AY_HEX_PLACES];
  AY_HEX_EACH (cell, moves) {
    const float own = mine->through[cell] * my_scale, other = theirs->through[cell] * their_scale;
    promise[cell] = own + other + SHARED_WEIGHT * sqrtf(own * other);
  }
  list_moves(node, moves, promise);
}

static float weigh(const SideWeights *weights, const AyHexFlow *flow, int cell) {
  return weights->through * logf(flow->through[cell] / flow->total + LEAST_CURRENT) +
         weights->heat * logf(flow->heat[cell] / flow->total + LEAST_HEAT) +
         weights->off_middle * fabsf(flow->volts[cell] - 0.5F) +
         weights->touched * (float)flow->touched[cell] + weights->reached * (float)flow->reached[cell];
}

void ay_hex_order_by_odds(AyHexNode *node, const AyHexBoard *board, AyHexCells moves, const AyHexFlow *mine,
                          const AyHexFlow *theirs, const AyHexHistory *history) {
  const AyHexCells empty = ay_hex_empty(board);
  const float shared = BASE + my_weights.total * logf(mine->total + LEAST_CURRENT) +
                       their_weights.total * logf(theirs->total + LEAST_CURRENT) +
                       CHOICE * logf((float)ay_hex_count(moves)) + (node->open == empty ? UNTHREATENED : 0) +
                       THREATENED * (float)ay_hex_count(node->carrier) / (float)ay_hex_count(empty);
  float promise[AY_HEX_PLACES], odds = 0;
  AY_HEX_EACH (cell, moves) {
    promise[cell] = weigh(&my_weights, mine, cell) + weigh(&their_weights, theirs, cell) +
                    EMPTY_NEIGHBOUR * (float)ay_hex_count(ay_hex_around(cell) & empty) +
                    PAST_WINS * sqrtf(history->wins[board->to_move][cell]);
    odds += expf(promise[cell]);
  }
  list_moves(node, moves, promise);
  const float lead = shared + logf(odds);
  node->lead = (gint8)lroundf(AY_HEX_ODDS_STEPS * CLAMP(lead, -MOST_LEAD, MOST_LEAD));
  for (int i = 0; i < MIN(node->move_count, AY_HEX_DOUBTS); i++)
    node->doubts[i] =
        (guint8)MIN(AY_HEX_ODDS_STEPS * (promise[node->best] - promise[node->moves[i]]), G_MAXUINT8);
}

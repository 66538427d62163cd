#include "puzzles/hex/solver/engine.h"

enum {
  ROOT_WIDTH = 12, /* moves that are tried, of those that look best */
  WIDTH = 6,
  MOST_DEPTH = 8,
  WON = 1000
};

typedef struct {
  AyHexSearch *search;
  const AyJob *job;
} Engine;

static gboolean is_open(const AyHexNode *node, int index) {
  return ay_hex_has(node->open, node->moves[index]);
}

/* Alpha-beta. Each position is looked at once, since the search's table keeps what it saw. */
static int score(const Engine *self, const AyHexBoard *board, int depth, int least, int most) {
  const AyHexNode node = ay_hex_search(self->search, board, 0);
  if (ay_hex_node_is_solved(&node))
    return node.to_win == 0 ? WON + depth : -WON - depth;
  if (depth == 0)
    return node.lead;
  for (int i = 0, tried = 0;
       i < node.move_count && tried < WIDTH && least < most && !ay_job_stopped(self->job); i++) {
    if (!is_open(&node, i))
      continue;
    const AyHexBoard next = ay_hex_play(board, node.moves[i]);
    const int value = -score(self, &next, depth - 1, -most, -least);
    least = MAX(least, value);
    tried++;
  }
  return least;
}

/* The connections show that the position is won, but not by which move. */
static AyHexPlan find_win(const Engine *self, const AyHexBoard *board, AyHexCells carrier) {
  const AyHexCells empty = ay_hex_empty(board);
  for (AyHexCells moves = carrier & empty ? carrier & empty : empty; moves && !ay_job_stopped(self->job);) {
    const int cell = ay_hex_hunch(self->search, board, moves);
    const AyHexBoard next = ay_hex_play(board, cell);
    if (ay_hex_search(self->search, &next, ROOT_WIDTH).to_lose == 0)
      return (AyHexPlan){cell, TRUE};
    moves &= ~ay_hex_only(cell);
  }
  return (AyHexPlan){AY_HEX_NOWHERE};
}

/* Moves the best of the moves to the front. One that time cut short is not counted. */
static void improve(const Engine *self, const AyHexBoard *board, int depth, int *moves, int count) {
  int best = -2 * WON;
  for (int i = 0; i < count; i++) {
    const int cell = moves[i];
    const AyHexBoard next = ay_hex_play(board, cell);
    const int value = -score(self, &next, depth, -2 * WON, -best);
    if (ay_job_stopped(self->job))
      return;
    if (value > best) {
      best = value;
      memmove(moves + 1, moves, i * sizeof *moves);
      moves[0] = cell;
    }
  }
}

AyHexPlan ay_hex_think(const AyHexBoard *board, const AyJob *job) {
  g_autoptr(AyHexSearch) search = ay_hex_search_new(job);
  const Engine self = {search, job};
  AyHexNode node = ay_hex_search(search, board, 0);
  int moves[ROOT_WIDTH] = {AY_HEX_NOWHERE}, count = 0;
  for (int i = 0; i < node.move_count && count < ROOT_WIDTH; i++)
    if (is_open(&node, i))
      moves[count++] = node.moves[i];
  for (int depth = 0;
       depth < MOST_DEPTH && count > 1 && !ay_hex_node_is_solved(&node) && !ay_job_stopped(job); depth++) {
    improve(&self, board, depth, moves, count);
    node = ay_hex_search(search, board, 0);
  }
  if (node.to_win == 0)
    return node.best == AY_HEX_NOWHERE ? find_win(&self, board, node.carrier) : (AyHexPlan){node.best, TRUE};
  return (AyHexPlan){moves[0]};
}

#include "puzzles/hex/solver/search.h"

#include "puzzles/hex/solver/inferior.h"
#include "puzzles/hex/solver/narrow.h"
#include "puzzles/hex/solver/precedents.h"
#include "puzzles/hex/solver/promise.h"

#include <math.h>

/* Only large boards use precedents and odds: on small ones, plans are cut to the carriers as they are. */
#define IS_WIDE (AY_HEX_BITS > 64)

/* These steer the search and cannot change a result. */
#define FOCUS_BASE 1.1F                       /* so many moves are looked at, */
#define FOCUS_SHARE (IS_WIDE ? 0.22F : 0.37F) /* and this share of those that are open, */
#define FOCUS_GROWTH (IS_WIDE ? 0.7F : 0)     /* and more with the logarithm of the work done */
#define FOCUS_WORK 10.0F
#define RANK_PENALTY 0.05F /* for each move that looked better */
#define LOYALTY 1.15F      /* a move is searched until it looks this much harder than the next */
/* On a large board, the estimates for a move that is not yet expanded go with powers of the odds. */
#define FIRST_COST 0.6F
#define LEAD_POWER 0.5F
#define DOUBT_POWER 0.35F
#define HANDICAP_POWER 0.3F /* this one holds after the expansion too */

#define ROUNDING 1.001F /* limits are raised by this, so that rounding cannot stall the search */
#define HUGE_WORK 1e20F

struct AyHexSearch {
  const AyJob *job;
  int budget;
  gpointer narrow; /* the search for small boards, or NULL */
  AyHexConnections connections;
  AyHexPrecedents precedents;
  AyHexHistory history;
};

typedef struct {
  AyHexBoard board;       /* after the move and the fill; its size is 0 until the move is looked at */
  AyHexCells captured[2]; /* in that fill */
  AyHexNode node;
  AyHexBookmark bookmark;
} Child;

/* The search of a position returns when either estimate reaches its limit. */
typedef struct {
  float to_win, to_lose;
} Limits;

typedef struct {
  int index;       /* of the move that looks easiest to win with */
  float handicap;  /* by which its estimate was multiplied */
  float runner_up; /* the next easiest estimate */
} Choice;

static const AyHexNode unseen = {.to_win = 1, .to_lose = 1, .best = AY_HEX_NOWHERE};

AyHexSearch *ay_hex_search_new(const AyJob *job) {
  AyHexSearch *self = g_new(AyHexSearch, 1);
  self->job = job;
  self->narrow = NULL;
  self->precedents.size = 0;
  self->history = (AyHexHistory){0};
  return self;
}

void ay_hex_search_free(AyHexSearch *self) {
  g_free(self->narrow);
  g_free(self);
}

static void settle(AyHexNode *node, AyResult result, AyHexCells carrier) {
  g_assert(result == AY_RESULT_WIN || result == AY_RESULT_LOSS); /* Hex has no draws */
  node->to_win = result == AY_RESULT_WIN ? 0 : AY_HEX_ENDLESS;
  node->to_lose = result == AY_RESULT_WIN ? AY_HEX_ENDLESS : 0;
  node->carrier = carrier;
}

/* A move that the opponent can kill with one reply is never needed: if it wins, so does the move that would
 * follow that reply. */
static AyHexCells killers_of(const AyHexGraph *graph, int cell) {
  return ay_hex_graph_killers(graph, cell, ay_side_other(graph->board.to_move));
}

/* Every move that is still open can be killed, so the proof needs a killer for each. */
static void settle_loss(const AyHexGraph *graph, AyHexNode *node) {
  AyHexCells carrier = node->carrier | node->open;
  AY_HEX_EACH (cell, node->open) {
    const AyHexCells killers = killers_of(graph, cell);
    if (!(killers & carrier))
      carrier |= ay_hex_only(ay_hex_first(killers));
  }
  settle(node, AY_RESULT_LOSS, carrier);
}

/* Closes the moves outside any of the opponent's threats. It prefers those that close many for few new cells.
 */
static void heed_threats(AyHexNode *node, const AyHexCells *threats, int count) {
  for (;;) {
    AyHexCells best = 0;
    float least = AY_HEX_ENDLESS;
    for (int i = 0; i < count; i++) {
      if (ay_hex_within(node->open, threats[i]))
        continue;
      const float cost = (float)(1 + ay_hex_count(threats[i] & ~node->carrier)) /
                         (float)(1 + ay_hex_count(node->open & ~threats[i]));
      best = cost < least ? threats[i] : best;
      least = MIN(least, cost);
    }
    if (!best)
      return;
    node->open &= best;
    node->carrier |= best;
  }
}

/* Returns whether earlier proofs settle the position. If not, it gives the opponent's threats among them. */
static gboolean recall(AyHexSearch *self, const AyHexBoard *board, AyHexNode *node, AyHexBookmark *bookmark,
                       AyHexMatches *threats) {
  AyHexMatches links;
  threats->count = 0;
  if (!IS_WIDE)
    return FALSE;
  ay_hex_precedents_find(&self->precedents, board, board->to_move, bookmark, &links, threats);
  if (links.count || threats->count) {
    const AyHexMatches *wins = links.count ? &links : threats;
    node->best = (gint8)wins->key;
    settle(node, AY_RESULT_WIN, wins->smallest);
    return TRUE;
  }
  ay_hex_precedents_find(&self->precedents, board, ay_side_other(board->to_move), bookmark, &links, threats);
  if (links.count) {
    settle(node, AY_RESULT_LOSS, links.smallest);
  } else if (threats->count > 1) {
    AyHexNode trial = {.open = ay_hex_empty(board)};
    heed_threats(&trial, threats->carriers, threats->count);
    if (!trial.open)
      settle(node, AY_RESULT_LOSS, trial.carrier);
  }
  return ay_hex_node_is_solved(node);
}

/* The first look at a position, which is where the time goes. */
static void expand(AyHexSearch *self, const AyHexGraph *graph, AyHexNode *node,
                   const AyHexMatches *recalled) {
  const AySide mover = graph->board.to_move, opponent = ay_side_other(mover);
  AyHexFlow mine, theirs;
  node->work = 1;
  self->budget = ay_job_stopped(self->job) ? 0 : self->budget - 1;

  /* 1. The move or the fill may have made a chain. */
  if (ay_hex_graph_joined(graph, mover) || ay_hex_graph_joined(graph, opponent)) {
    settle(node, ay_hex_graph_joined(graph, mover) ? AY_RESULT_WIN : AY_RESULT_LOSS, 0);
    return;
  }

  /* 2. A move must break every threat of the opponent's, and nothing breaks a link. */
  if (IS_WIDE)
    ay_hex_connect_from_edges(&self->connections, &graph->board, opponent);
  else
    ay_hex_connect(&self->connections, &graph->board, opponent, AY_HEX_UNTIL_LINK);
  const AyHexPair *across = ay_hex_across(&self->connections);
  if (across->link_count) {
    settle(node, AY_RESULT_LOSS, ay_hex_smallest(across->links, across->link_count));
    return;
  }
  if (IS_WIDE) {
    AyHexCells threats[AY_HEX_MAX_MATCHES + AY_HEX_MAX_THREATS];
    memcpy(threats, recalled->carriers, recalled->count * sizeof *threats);
    memcpy(threats + recalled->count, across->threats, across->threat_count * sizeof *threats);
    node->open = graph->empty;
    heed_threats(node, threats, recalled->count + across->threat_count);
  } else {
    node->open = across->common;
    node->carrier = ay_hex_threat_cover(across, NULL);
  }
  AyHexCells moves = 0;
  AY_HEX_EACH (cell, node->open)
    moves |= killers_of(graph, cell) ? 0 : ay_hex_only(cell);
  if (!moves) {
    settle_loss(graph, node);
    return;
  }
  ay_hex_flow(&self->connections, &theirs);

  /* 3. The mover's own threats are not worth a search: they show as links one move later. */
  ay_hex_connect_nearby(&self->connections, &graph->board, mover);
  ay_hex_flow(&self->connections, &mine);
  if (IS_WIDE)
    ay_hex_order_by_odds(node, &graph->board, moves, &mine, &theirs, &self->history);
  else
    ay_hex_order_by_current(node, moves, &mine, &theirs);
}

static AyHexGraph after_move(const AyHexGraph *graph, int cell) {
  AyHexGraph next = *graph;
  ay_hex_graph_play(&next, cell);
  ay_hex_graph_fill(&next);
  return next;
}

static void look_up_child(AyHexSearch *self, const AyHexGraph *graph, int cell, Child *child) {
  if (!child->board.size) {
    const AyHexGraph next = after_move(graph, cell);
    *child = (Child){next.board, {next.captured[AY_SIDE_FIRST], next.captured[AY_SIDE_SECOND]}, unseen};
  }
  if (!ay_hex_node_is_solved(&child->node))
    ay_hex_table_find(&child->board, &child->node);
  AyHexMatches threats;
  if (!ay_hex_node_is_solved(&child->node))
    recall(self, &child->board, &child->node, &child->bookmark, &threats);
}

/* The logarithm of how much worse a move's odds are than those of the first. */
static float doubt_of(const AyHexNode *node, int index) {
  return (float)node->doubts[MIN(index, AY_HEX_DOUBTS - 1)] / AY_HEX_ODDS_STEPS;
}

static void guess_work(const AyHexNode *node, float doubt, AyHexNode *child) {
  child->to_win = expf(LEAD_POWER * (float)node->lead / AY_HEX_ODDS_STEPS - DOUBT_POWER * doubt);
  child->to_lose = FIRST_COST / child->to_win;
}

/* A refutation is one more threat: it also answers every other move outside its carrier. */
static void learn_from_child(AyHexNode *node, AySide mover, int cell, const Child *child) {
  g_assert(ay_hex_node_is_solved(&child->node) && ay_hex_has(node->open, cell));
  if (child->node.to_lose == 0) {
    node->best = (gint8)cell;
    settle(node, AY_RESULT_WIN, child->node.carrier | child->captured[mover] | ay_hex_only(cell));
  } else {
    const AyHexCells threat = child->node.carrier | child->captured[ay_side_other(mover)];
    node->open &= threat;
    node->carrier |= threat;
  }
}

/* Updates the estimates from the most promising open moves. Returns FALSE if it met a result instead. */
static gboolean survey(AyHexSearch *self, const AyHexGraph *graph, AyHexNode *node, Child *children,
                       Choice *choice) {
  const AySide mover = graph->board.to_move;
  int open_count = 0;
  for (int i = 0; i < node->move_count; i++)
    open_count += ay_hex_has(node->open, node->moves[i]);
  if (open_count == 0) {
    settle_loss(graph, node);
    return FALSE;
  }

  /* Summing over every move would make a position with many bad ones look hard to refute. */
  const int focus = (int)(FOCUS_BASE + FOCUS_SHARE * (float)open_count +
                          FOCUS_GROWTH * logf(1 + (float)node->work / FOCUS_WORK));
  AyHexCells candidates = node->open;
  float least = AY_HEX_ENDLESS, sum = 0, least_doubt = 0;
  *choice = (Choice){.handicap = 1, .runner_up = AY_HEX_ENDLESS};
  for (int i = 0, rank = 0; i < node->move_count && rank < focus; i++) {
    const int cell = node->moves[i];
    Child *child = &children[i];
    if (!ay_hex_has(candidates, cell))
      continue;
    if (rank == 0) {
      node->best = (gint8)cell;
      least_doubt = doubt_of(node, i);
    }
    look_up_child(self, graph, cell, child);
    if (ay_hex_node_is_solved(&child->node)) {
      learn_from_child(node, mover, cell, child);
      return FALSE;
    }
    /* A cell that this move kills or captures is no better a move, and will be refuted along with it. */
    candidates &= ay_hex_empty(&child->board) | child->captured[ay_side_other(mover)];
    const float doubt = doubt_of(node, i) - least_doubt;
    if (IS_WIDE && child->node.work == 0)
      guess_work(node, doubt, &child->node);
    const float handicap = (IS_WIDE ? expf(HANDICAP_POWER * doubt) : 1) * (1 + RANK_PENALTY * (float)rank++) *
                           (float)(1 + ay_hex_table_visitors(&child->board));
    const float cost = child->node.to_lose * handicap;
    if (cost < least)
      *choice = (Choice){i, handicap, least};
    else
      choice->runner_up = MIN(choice->runner_up, cost);
    least = MIN(least, cost);
    sum += child->node.to_win;
  }
  node->to_win = MIN(least, HUGE_WORK);
  node->to_lose = MIN(sum, HUGE_WORK);
  return TRUE;
}

static gboolean is_within(const AyHexNode *node, Limits limits) {
  return node->to_win < limits.to_win && node->to_lose < limits.to_lose;
}

static void prove(AyHexSearch *self, const AyHexGraph *graph, AyHexNode *node, Limits limits);

static void prove_children(AyHexSearch *self, const AyHexGraph *graph, AyHexNode *node, Limits limits,
                           AyHexBookmark *bookmark) {
  Child children[AY_HEX_MAX_CELLS];
  for (int i = 0; i < node->move_count; i++)
    children[i].board.size = 0;
  while (!ay_hex_node_is_solved(node)) {
    Choice choice;
    if (!survey(self, graph, node, children, &choice))
      continue;
    if (!is_within(node, limits) || self->budget <= 0)
      return;
    const AyHexGraph next = after_move(graph, node->moves[choice.index]);
    AyHexNode *child = &children[choice.index].node;
    const int budget_before = self->budget;
    prove(self, &next, child,
          (Limits){(limits.to_lose - node->to_lose + child->to_win) * ROUNDING,
                   MIN(limits.to_win, choice.runner_up * LOYALTY) / choice.handicap * ROUNDING});
    node->work += budget_before - self->budget;
    AyHexMatches threats;
    if (IS_WIDE && child->to_lose != 0 && !recall(self, &graph->board, node, bookmark, &threats))
      heed_threats(node, threats.carriers, threats.count);
  }
}

static void work_on(AyHexSearch *self, const AyHexGraph *graph, AyHexNode *node, Limits limits) {
  const AySide mover = graph->board.to_move;
  AyHexBookmark bookmark = {0};
  AyHexMatches threats;
  if (recall(self, &graph->board, node, &bookmark, &threats))
    return;
  if (node->work) {
    if (IS_WIDE)
      heed_threats(node, threats.carriers, threats.count);
  } else {
    expand(self, graph, node, &threats);
    if (ay_hex_node_is_solved(node)) {
      if (IS_WIDE)
        ay_hex_precedents_add(&self->precedents, &graph->board, node);
      return;
    }
    ay_hex_table_store(&graph->board, node);
  }
  prove_children(self, graph, node, limits, &bookmark);
  if (!ay_hex_node_is_solved(node))
    return;
  node->carrier =
      ay_hex_shrink_carrier(&graph->board, node->to_win == 0 ? ay_side_other(mover) : mover, node->carrier);
  if (IS_WIDE)
    ay_hex_precedents_add(&self->precedents, &graph->board, node);
  if (IS_WIDE && node->to_win == 0 && node->best != AY_HEX_NOWHERE)
    ay_hex_history_add(&self->history, mover, node->best);
}

static void prove(AyHexSearch *self, const AyHexGraph *graph, AyHexNode *node, Limits limits) {
  ay_hex_table_visit(&graph->board, 1);
  work_on(self, graph, node, limits);
  ay_hex_table_store(&graph->board, node);
  ay_hex_table_visit(&graph->board, -1);
}

AyHexNode ay_hex_search(AyHexSearch *self, const AyHexBoard *board, int budget) {
#ifndef AY_HEX_NARROW
  if (board->size <= AY_HEX_NARROW_SIZE) {
    const AyHexWideBoard wide = {
        board->size, board->to_move, {board->stones[AY_SIDE_FIRST], board->stones[AY_SIDE_SECOND]}};
    const AyHexWideResult result = ay_hex_search_narrowly(&self->narrow, self->job, wide, budget);
    return (AyHexNode){result.to_win, result.to_lose, .carrier = result.carrier, .best = (gint8)result.best};
  }
#endif
  AyHexGraph graph;
  AyHexNode node = unseen;
  ay_hex_graph_init(&graph, board);
  ay_hex_graph_fill(&graph);
  self->budget = budget;
  ay_hex_precedents_use(&self->precedents, board->size);
  ay_hex_table_find(&graph.board, &node);
  if (!ay_hex_node_is_solved(&node))
    prove(self, &graph, &node, (Limits){AY_HEX_ENDLESS, AY_HEX_ENDLESS});
  if (ay_hex_node_is_solved(&node))
    node.carrier |= graph.captured[node.to_win == 0 ? board->to_move : ay_side_other(board->to_move)];
  return node;
}

int ay_hex_hunch(AyHexSearch *self, const AyHexBoard *board, AyHexCells moves) {
  AyHexFlow flows[2];
  AyHexNode node = unseen;
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    ay_hex_connect(&self->connections, board, side, AY_HEX_UNTIL_DONE);
    ay_hex_flow(&self->connections, &flows[side]);
  }
  ay_hex_order_by_current(&node, moves, &flows[board->to_move], &flows[ay_side_other(board->to_move)]);
  return node.best;
}

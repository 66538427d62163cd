#include "puzzles/hex/solver/planner.h"

#include "core/plan-search.h"
#include "puzzles/hex/solver/connections.h"
#include "puzzles/hex/solver/search.h"

enum {
  COMPLETE_SIZE = 5,
  MOST_WAYS = 100000,
  MOST_WAYS_IF_LARGER = 150,
  MOST_WAYS_IF_WIDE = 60,
  SEARCHED_IF_LARGER = 300, /* positions, for one move */
  TRIED_CARRIERS = 3,
  NO_CHAIN = G_MAXINT
};

typedef struct {
  int size;
  AySide prover;
  AyHexConnections *connections;
  AyHexSearch *search;
} Planner;

/* The board on which the doubter has all that the aim does not need. */
static AyHexBoard board_for(const Planner *self, AyPlanAim aim) {
  AyHexBoard board = {self->size, self->prover};
  board.stones[self->prover] = aim.own;
  board.stones[ay_side_other(self->prover)] = ay_hex_all(self->size) & ~aim.own & ~aim.room;
  return board;
}

/* Groups grow and merge, so a goal's end is looked up anew. */
static int find_anchor(const AyHexConnections *connections, int end) {
  AY_HEX_EACH (anchor, connections->anchors)
    if (anchor == end || ay_hex_has(connections->stones[anchor], end))
      return anchor;
  g_assert_not_reached();
}

/* Finds the connections and the goal's ends among them. FALSE if the aim is achieved already. */
static gboolean find_ends(const Planner *self, AyPlanAim aim, int ends[2]) {
  const AyHexBoard board = board_for(self, aim);
  if (ay_hex_joins(self->size, self->prover, aim.own))
    return FALSE;
  ay_hex_connect(self->connections, &board, self->prover, AY_HEX_UNTIL_DONE);
  for (int end = 0; end < 2; end++)
    ends[end] = find_anchor(self->connections, ay_hex_goal_end(aim.goal, end));
  return ends[0] != ends[1];
}

typedef struct {
  int count, cost;
  AyPlanAim links[AY_PLAN_MAX_LINKS];
} Chain;

typedef struct {
  const AyHexConnections *connections;
  AyPlaces own;
  int end;
  Chain path, best;
} ChainSearch;

/* Several small links are easier to see than one large one, so a link costs the square of its size. */
static void extend_chain(ChainSearch *search, int place, AyHexCells taken) {
  Chain *path = &search->path;
  if (path->cost >= search->best.cost)
    return;
  if (place == search->end) {
    search->best = *path;
    return;
  }
  taken |= ay_hex_only(place);
  AY_HEX_EACH (next, search->connections->anchors & ~taken) {
    const AyHexPair *pair = search->connections->pairs[place][next];
    for (int i = 0; i < pair->link_count; i++) {
      if (pair->links[i] & taken)
        continue;
      const int size = ay_hex_count(pair->links[i]);
      path->links[path->count++] = (AyPlanAim){search->own, pair->links[i], ay_hex_goal(place, next)};
      path->cost += size * size;
      extend_chain(search, next, taken | pair->links[i]);
      path->cost -= size * size;
      path->count--;
    }
  }
}

/* The plainest chain of links. It costs NO_CHAIN if the rules find none. */
static Chain find_chain(const Planner *self, AyPlanAim aim) {
  int ends[2];
  if (!find_ends(self, aim, ends))
    return (Chain){0};
  ChainSearch search = {self->connections, aim.own, ends[1], .best.cost = NO_CHAIN};
  if (self->connections->pairs[ends[0]][ends[1]]->link_count)
    extend_chain(&search, ends[0], 0);
  return search.best;
}

static int split(gpointer planner, AyPlanAim aim, AyPlanAim links[AY_PLAN_MAX_LINKS]) {
  const Chain chain = find_chain(planner, aim);
  if (chain.cost == NO_CHAIN) {
    links[0] = aim;
    return 1;
  }
  memcpy(links, chain.links, chain.count * sizeof *links);
  return chain.count;
}

static int compare_sizes(const void *a, const void *b) {
  return ay_hex_count(*(const AyHexCells *)a) - ay_hex_count(*(const AyHexCells *)b);
}

/* Tries each move of the smallest carriers in which the rules see a way. */
static int choose_by_rules(const Planner *self, AyPlanAim *aim) {
  int ends[2];
  if (!find_ends(self, *aim, ends))
    return ay_hex_first(aim->room);
  const AyHexPair *pair = self->connections->pairs[ends[0]][ends[1]];
  AyHexCells carriers[AY_HEX_MAX_LINKS + AY_HEX_MAX_THREATS];
  const int count = pair->link_count + pair->threat_count;
  memcpy(carriers, pair->links, pair->link_count * sizeof *carriers);
  memcpy(carriers + pair->link_count, pair->threats, pair->threat_count * sizeof *carriers);
  qsort(carriers, count, sizeof *carriers, compare_sizes);

  int best = AY_PLAN_NO_PLACE;
  int least = NO_CHAIN;
  for (int i = 0; i < count && (i < TRIED_CARRIERS || best == AY_PLAN_NO_PLACE); i++) {
    AY_HEX_EACH (cell, carriers[i]) {
      const AyPlanAim after = {aim->own | ay_hex_only(cell), carriers[i] & ~ay_hex_only(cell), aim->goal};
      const int cost = find_chain(self, after).cost;
      if (cost < least) {
        least = cost;
        best = cell;
        aim->room = carriers[i];
      }
    }
  }
  return best;
}

/* Of the moves that win, the one whose proof needs the fewest cells. */
static int choose_by_search(const Planner *self, AyPlanAim *aim) {
  const int budget = self->size <= COMPLETE_SIZE ? G_MAXINT : SEARCHED_IF_LARGER;
  const AyHexBoard board = board_for(self, *aim);
  const AyHexNode whole = ay_hex_search(self->search, &board, budget);
  int best = AY_PLAN_NO_PLACE;
  AyHexCells needed = 0;
  AY_HEX_EACH (cell, whole.to_win == 0 ? whole.carrier & aim->room : 0) {
    const AyHexBoard next = ay_hex_play(&board, cell);
    const AyHexNode node = ay_hex_search(self->search, &next, cell == whole.best ? budget : 1);
    if (node.to_lose == 0 &&
        (best == AY_PLAN_NO_PLACE || ay_hex_count(node.carrier) < ay_hex_count(needed))) {
      best = cell;
      needed = node.carrier;
    }
  }
  if (best != AY_PLAN_NO_PLACE)
    aim->room &= needed | ay_hex_only(best);
  return best;
}

static int choose(gpointer planner, AyPlanAim *aim) {
  const Planner *self = planner;
  const int cell = choose_by_rules(self, aim);
  const gboolean can_search =
      aim->goal == ay_hex_goal(AY_HEX_NEAR_EDGE, AY_HEX_FAR_EDGE) && self->size <= AY_HEX_NARROW_SIZE;
  return cell == AY_PLAN_NO_PLACE && can_search ? choose_by_search(self, aim) : cell;
}

static int most_ways(int size) {
  if (size <= COMPLETE_SIZE)
    return MOST_WAYS;
  return size <= AY_HEX_NARROW_SIZE ? MOST_WAYS_IF_LARGER : MOST_WAYS_IF_WIDE;
}

AyPlanNode *ay_hex_find_plan(const AyHexBoard *board, AySide prover, const AyJob *job) {
  g_autofree AyHexConnections *connections = g_new(AyHexConnections, 1);
  g_autoptr(AyHexSearch) search = ay_hex_search_new(job);
  Planner planner = {board->size, prover, connections, search};
  const AyPlanAim aim = {board->stones[prover], ay_hex_empty(board),
                         ay_hex_goal(AY_HEX_NEAR_EDGE, AY_HEX_FAR_EDGE)};
  return ay_plan_search((AyPlanSearch){split, choose, &planner, most_ways(board->size), job}, aim,
                        board->to_move == prover);
}

#include "puzzles/hex/solver/inferior.h"

#define ALREADY_DEAD (~(AyHexCells)0)

static void join_all(AyHexCells *adjacent, AyHexCells places) {
  AY_HEX_EACH (place, places)
    adjacent[place] |= places;
}

static void init_side(AyHexGraph *self, AySide side) {
  AyHexCells *adjacent = self->adjacent[side];
  const AyHexCells stones = self->board.stones[side];
  AyHexCells loose = stones;
  AY_HEX_EACH (cell, self->empty)
    adjacent[cell] = ay_hex_spread(ay_hex_only(cell)) & self->empty;
  AY_HEX_EACH (edge, AY_HEX_EDGES) {
    const AyHexCells shore = ay_hex_shore(self->board.size, side, edge), group = ay_hex_flood(shore, stones);
    adjacent[edge] = ay_hex_joins(self->board.size, side, group) ? AY_HEX_EDGES : 0;
    join_all(adjacent, ((ay_hex_spread(group) | shore) & self->empty) | ay_hex_only(edge));
    loose &= ~group;
  }
  while (loose) {
    const AyHexCells group = ay_hex_flood(ay_hex_only(ay_hex_first(loose)), stones);
    join_all(adjacent, ay_hex_spread(group) & self->empty);
    loose &= ~group;
  }
}

void ay_hex_graph_init(AyHexGraph *self, const AyHexBoard *board) {
  *self = (AyHexGraph){.board = *board, .empty = ay_hex_empty(board)};
  self->stale[AY_SIDE_FIRST] = self->stale[AY_SIDE_SECOND] = self->empty;
  init_side(self, AY_SIDE_FIRST);
  init_side(self, AY_SIDE_SECOND);
}

/* A cell's killers change only if it loses or gains a neighbour, or if two of its neighbours are joined. */
static void place_stone(AyHexGraph *self, int cell, AySide side) {
  const AySide other = ay_side_other(side);
  self->board.stones[side] |= ay_hex_only(cell);
  self->empty &= ~ay_hex_only(cell);
  AyHexCells *adjacent = self->adjacent[side], once = 0, twice = 0;
  const AyHexCells around = adjacent[cell] & (self->empty | AY_HEX_EDGES);
  AY_HEX_EACH (place, around) {
    twice |= once & adjacent[place];
    once |= adjacent[place];
    adjacent[place] |= around;
  }
  self->stale[other] |= around | twice;
  self->stale[side] |= self->adjacent[other][cell];
}

void ay_hex_graph_play(AyHexGraph *self, int cell) {
  place_stone(self, cell, self->board.to_move);
  self->board.to_move = ay_side_other(self->board.to_move);
}

gboolean ay_hex_graph_joined(const AyHexGraph *self, AySide side) {
  return ay_hex_has(self->adjacent[side][AY_HEX_NEAR_EDGE], AY_HEX_FAR_EDGE);
}

/* A killer must be one end of every pair of neighbours that the other side cannot join without the cell. */
AyHexCells ay_hex_graph_killers(const AyHexGraph *self, int cell, AySide side) {
  const AyHexCells *adjacent = self->adjacent[ay_side_other(side)];
  const AyHexCells around = adjacent[cell] & (self->empty | AY_HEX_EDGES) & ~ay_hex_only(cell);
  AyHexCells killers = ALREADY_DEAD;
  AY_HEX_EACH (neighbour, around) {
    const AyHexCells apart = around & ~adjacent[neighbour];
    if (apart)
      killers &= (ay_hex_only(neighbour) | (apart & (apart - 1) ? 0 : apart)) & self->empty;
    if (!killers)
      break;
  }
  return killers;
}

/* One sweep over the stale cells. A pair is taken when the sweep reaches the later of its cells. */
static void fill_for(AyHexGraph *self, AySide side, AySide takes_dead) {
  for (AyHexCells ahead = self->empty; ahead & self->stale[side];) {
    const int cell = ay_hex_first(ahead & self->stale[side]);
    ahead &= -ay_hex_only(cell + 1);
    self->stale[side] &= ~ay_hex_only(cell);
    const AyHexCells killers = ay_hex_graph_killers(self, cell, side);
    if (killers == ALREADY_DEAD) {
      place_stone(self, cell, takes_dead);
      continue;
    }
    AY_HEX_EACH (partner, killers) {
      if (!ay_hex_has(ay_hex_graph_killers(self, partner, side), cell))
        continue;
      if (partner > cell) {
        self->stale[side] |= ay_hex_only(partner);
        continue;
      }
      place_stone(self, cell, side);
      place_stone(self, partner, side);
      self->captured[side] |= ay_hex_only(cell) | ay_hex_only(partner);
      break;
    }
  }
}

void ay_hex_graph_fill(AyHexGraph *self) {
  self->captured[AY_SIDE_FIRST] = self->captured[AY_SIDE_SECOND] = 0;
  AySide side = ay_side_other(self->board.to_move);
  for (int idle_sweeps = 0; idle_sweeps < 2; side = ay_side_other(side)) {
    if (ay_hex_graph_joined(self, AY_SIDE_FIRST) || ay_hex_graph_joined(self, AY_SIDE_SECOND))
      return;
    const AyHexCells before = self->empty;
    fill_for(self, side, ay_side_other(side));
    idle_sweeps = self->empty == before ? idle_sweeps + 1 : 0;
  }
}

AyHexCells ay_hex_shrink_carrier(const AyHexBoard *board, AySide loser, AyHexCells carrier) {
  AyHexBoard worst = *board;
  AyHexGraph graph;
  worst.stones[loser] |= ay_hex_empty(board) & ~carrier;
  ay_hex_graph_init(&graph, &worst);
  for (AyHexCells before = 0; graph.empty != before && !ay_hex_graph_joined(&graph, ay_side_other(loser));) {
    before = graph.empty;
    fill_for(&graph, loser, loser);
  }
  return graph.empty;
}

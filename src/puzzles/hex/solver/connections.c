#include "puzzles/hex/solver/connections.h"

#include "puzzles/hex/solver/carriers.h"

enum {
  NARROWING_THREATS = 7, /* so many of a pair's slots are for threats that narrow what all have in common */
  MAX_OR_THREATS = 7,
  BRIDGE_CELLS = 2,
};

static const AyHexRoom even_room = {12, 20};
/* Where edges are favoured: for a pair that has one, and for any other. */
static const AyHexRoom edge_room = {AY_HEX_MAX_LINKS, AY_HEX_MAX_THREATS}, inner_room = {5, 14};

static void add_link(AyHexConnections *self, int from, int to, AyHexCells carrier) {
  AyHexPair *pair = self->pairs[from][to];
  if (ay_hex_has_part(pair->links, pair->link_count, carrier) || self->waiting_count == AY_HEX_MAX_WAITING)
    return;
  pair->link_count = ay_hex_drop_wholes(pair->links, pair->used_count, pair->link_count, carrier);
  if (pair->link_count >= pair->room.links)
    return;
  pair->links[pair->link_count++] = carrier;
  if (!carrier || pair->link_count == pair->room.links) {
    self->closed[from] |= ay_hex_only(to);
    self->closed[to] |= ay_hex_only(from);
  }
  const int size = ay_hex_count(carrier);
  self->waiting[self->waiting_count] = (AyHexWaitingLink){carrier, from, to, self->first_waiting[size]};
  self->first_waiting[size] = self->waiting_count++;
  self->waiting_sizes |= ay_hex_only(size);
}

/* The OR rule. Some threat must do without the first cell that those chosen so far have in common. `unused`
 * has a bit for each threat that may still lead to a new link. */
static void combine_threats(AyHexConnections *self, int from, int to, AyHexCells common, AyHexCells carrier,
                            guint32 unused, int depth) {
  const AyHexPair *pair = self->pairs[from][to];
  if (!common)
    add_link(self, from, to, carrier);
  if (!common || depth == 0)
    return;
  const AyHexCells avoided = common & -common;
  AyHexCells unavoidable = common;
  guint32 choices = 0;
  for (guint32 rest = unused; rest; rest &= rest - 1) {
    const AyHexCells threat = pair->threats[__builtin_ctz(rest)];
    unavoidable &= threat;
    choices |= rest & -rest & -(guint32) !(threat & avoided);
  }
  for (; choices && !unavoidable && pair->link_count < pair->room.links; choices &= choices - 1) {
    const AyHexCells threat = pair->threats[__builtin_ctz(choices)];
    unused &= ~(choices & -choices);
    if (!ay_hex_has_part(pair->links, pair->link_count, carrier | threat))
      combine_threats(self, from, to, common & threat, carrier | threat, unused, depth - 1);
  }
}

static inline void add_threat(AyHexConnections *self, int from, int to, AyHexCells carrier) {
  AyHexPair *pair = self->pairs[from][to];
  if (ay_hex_has_part(pair->links, pair->link_count, carrier) ||
      ay_hex_has_part(pair->threats, pair->threat_count, carrier))
    return;
  const int count = ay_hex_drop_wholes(pair->threats, 0, pair->threat_count, carrier);
  if (count == pair->threat_count &&
      count >= pair->room.threats - (ay_hex_within(pair->common, carrier) ? NARROWING_THREATS : 0))
    return;
  pair->threat_count = count;
  pair->threats[pair->threat_count++] = carrier;
  pair->common &= carrier;
  if (!pair->common)
    combine_threats(self, from, to, carrier, carrier, (1U << count) - 1, MAX_OR_THREATS - 1);
}

static inline void add(AyHexConnections *self, int from, int to, AyHexCells carrier, AyHexCells key) {
  if (key)
    add_threat(self, from, to, carrier | key);
  else
    add_link(self, from, to, carrier);
}

static inline gboolean is_bridge(AyHexCells carrier) {
  carrier &= carrier - 1;
  return !(carrier & (carrier - 1));
}

/* The AND rule, for a new link from `end` to `middle` and each used link that goes on from there. Between two
 * empty cells, a threat with more than a bridge in it costs more than it helps. Where edges are favoured, so
 * does a link by way of a group that they do not both touch. */
static void extend(AyHexConnections *self, int end, int middle, AyHexCells carrier) {
  if (ay_hex_has(AY_HEX_EDGES, middle))
    return;
  const AyHexCells taken = carrier | ay_hex_only(end), key = self->empty & ay_hex_only(middle);
  const AyHexCells loose = (key || self->favours_edges) && ay_hex_has(self->empty, end) ? self->empty : 0;
  AyHexCells near = !carrier || (key && is_bridge(carrier)) ? self->close[middle] : 0;
  if (key && !carrier)
    near = self->bridged[middle];
  const AyHexCells others = self->linked[middle] & ~taken & ~self->closed[end] & (near | ~loose);
  AY_HEX_EACH (other, others) {
    if (ay_hex_has(self->close[middle], other)) {
      add(self, end, other, carrier, key);
      continue;
    }
    const AyHexPair *onward = self->pairs[middle][other];
    const gboolean is_loose = ay_hex_has(loose, other);
    for (int i = 0; i < onward->used_count && (!is_loose || is_bridge(onward->links[i])); i++)
      if (!(onward->links[i] & taken))
        add(self, end, other, carrier | onward->links[i], key);
  }
}

static void note_link(AyHexConnections *self, int from, int to, int size) {
  if (!ay_hex_has(self->linked[from], to))
    self->sizes[from][to] = size;
  self->linked[from] |= ay_hex_only(to);
  self->bridged[from] |= size <= BRIDGE_CELLS ? ay_hex_only(to) : 0;
  self->close[from] |= size == 0 ? ay_hex_only(to) : 0;
}

static void use_next_link(AyHexConnections *self) {
  const int size = ay_hex_first(self->waiting_sizes);
  const AyHexWaitingLink link = self->waiting[self->first_waiting[size]];
  self->first_waiting[size] = link.next;
  if (!link.next)
    self->waiting_sizes &= ~ay_hex_only(size);

  /* It is no longer listed if a smaller one has replaced it. */
  AyHexPair *pair = self->pairs[link.from][link.to];
  for (int i = pair->used_count; i < pair->link_count; i++) {
    if (pair->links[i] == link.carrier) {
      pair->links[i] = pair->links[pair->used_count];
      pair->links[pair->used_count++] = link.carrier;
      note_link(self, link.from, link.to, size);
      note_link(self, link.to, link.from, size);
      extend(self, link.from, link.to, link.carrier);
      extend(self, link.to, link.from, link.carrier);
      return;
    }
  }
}

static void find_anchors(AyHexConnections *self, const AyHexBoard *board, AySide side) {
  AyHexCells loose = board->stones[side];
  self->anchors = AY_HEX_EDGES;
  AY_HEX_EACH (edge, AY_HEX_EDGES) {
    self->stones[edge] = ay_hex_flood(ay_hex_shore(board->size, side, edge), loose);
    loose &= ~self->stones[edge];
  }
  while (loose) {
    const int group = ay_hex_first(loose);
    self->anchors |= ay_hex_only(group);
    self->stones[group] = ay_hex_flood(ay_hex_only(group), loose);
    loose &= ~self->stones[group];
  }
}

static void clear_pairs(AyHexConnections *self) {
  const AyHexCells places = self->empty | self->anchors;
  AyHexPair *pair = self->store;
  AY_HEX_EACH (from, places) {
    const AyHexRoom room = !self->favours_edges             ? even_room
                           : ay_hex_has(AY_HEX_EDGES, from) ? edge_room
                                                            : inner_room;
    self->linked[from] = self->close[from] = self->bridged[from] = self->closed[from] = 0;
    AY_HEX_EACH (to, places & (ay_hex_only(from) - 1)) {
      pair->link_count = pair->threat_count = pair->used_count = 0;
      pair->room = room;
      pair->common = self->empty;
      self->pairs[from][to] = self->pairs[to][from] = pair++;
    }
  }
  memset(self->first_waiting, 0, sizeof self->first_waiting);
  self->waiting_sizes = 0;
  self->waiting_count = 1; /* 0 ends a list */
}

static void find_places(AyHexConnections *self, const AyHexBoard *board, AySide side) {
  self->empty = ay_hex_empty(board);
  find_anchors(self, board, side);
  AY_HEX_EACH (cell, self->empty)
    self->touching[cell] = ay_hex_around(cell) & self->empty;
  AY_HEX_EACH (anchor, self->anchors) {
    const AyHexCells shore = ay_hex_has(AY_HEX_EDGES, anchor) ? ay_hex_shore(board->size, side, anchor) : 0;
    self->touching[anchor] = (ay_hex_spread(self->stones[anchor]) | shore) & self->empty;
    AY_HEX_EACH (cell, self->touching[anchor])
      self->touching[cell] |= ay_hex_only(anchor);
  }
}

void ay_hex_connect_nearby(AyHexConnections *self, const AyHexBoard *board, AySide side) {
  AyHexCells next_to[AY_HEX_PLACES]; /* also by way of a group */
  find_places(self, board, side);
  const AyHexCells places = self->empty | self->anchors;
  AY_HEX_EACH (place, places) {
    next_to[place] = self->touching[place];
    AY_HEX_EACH (group, self->touching[place] & self->anchors & ~AY_HEX_EDGES)
      next_to[place] |= self->touching[group] & ~ay_hex_only(place);
  }
  AY_HEX_EACH (place, places) {
    AyHexCells once = 0, twice = 0;
    AY_HEX_EACH (cell, next_to[place] & self->empty) {
      twice |= once & next_to[cell];
      once |= next_to[cell];
    }
    self->linked[place] = (next_to[place] | twice) & ~ay_hex_only(place);
    AY_HEX_EACH (other, self->linked[place])
      self->sizes[place][other] = ay_hex_has(next_to[place], other) ? 0 : BRIDGE_CELLS;
  }
}

static void apply_rules(AyHexConnections *self, const AyHexBoard *board, AySide side, AyHexGoal goal) {
  find_places(self, board, side);
  clear_pairs(self);
  AY_HEX_EACH (place, self->empty | self->anchors)
    AY_HEX_EACH (other, self->touching[place] & (ay_hex_only(place) - 1))
      add_link(self, place, other, 0);
  const AyHexPair *across = ay_hex_across(self);
  while (self->waiting_sizes && !(goal <= AY_HEX_UNTIL_LINK && across->link_count) &&
         !(goal == AY_HEX_UNTIL_THREAT && across->threat_count))
    use_next_link(self);
}

void ay_hex_connect(AyHexConnections *self, const AyHexBoard *board, AySide side, AyHexGoal goal) {
  self->favours_edges = FALSE;
  apply_rules(self, board, side, goal);
}

void ay_hex_connect_from_edges(AyHexConnections *self, const AyHexBoard *board, AySide side) {
  self->favours_edges = TRUE;
  apply_rules(self, board, side, AY_HEX_UNTIL_LINK);
}

AyHexCells ay_hex_smallest(const AyHexCells *carriers, int count) {
  AyHexCells smallest = carriers[0];
  for (int i = 1; i < count; i++)
    if (ay_hex_count(carriers[i]) < ay_hex_count(smallest))
      smallest = carriers[i];
  return smallest;
}

AyHexCells ay_hex_threat_cover(const AyHexPair *pair, GArray *chosen) {
  AyHexCells cover = 0, common = ~(AyHexCells)0;
  while (pair->threat_count && common != pair->common) {
    AyHexCells cheapest = 0;
    for (int i = 0; i < pair->threat_count; i++)
      if (!ay_hex_within(common, pair->threats[i]) &&
          (!cheapest || ay_hex_count(pair->threats[i] & ~cover) < ay_hex_count(cheapest & ~cover)))
        cheapest = pair->threats[i];
    cover |= cheapest;
    common &= cheapest;
    if (chosen)
      g_array_append_val(chosen, cheapest);
  }
  return cover;
}

/* One side's forced connections, by Anshelevich's AND and OR rules.
 *
 * The ends of a connection are places: empty cells, edges, and groups, each named by its lowest stone. Its
 * carrier is the set of empty cells that it needs. A link holds even if the opponent moves first; a threat
 * holds if its owner does.
 *
 *   AND: two links that meet at a place and share no cell give a link if that place is a group, and a threat
 *        if it is an empty cell.
 *   OR:  threats between the same ends give a link if no cell is in all of them.
 *
 * All that is found is true, but the rules do not find everything, and only the smallest few are kept. */
#pragma once

#include "puzzles/hex/rules/state.h"

enum {
  AY_HEX_MAX_LINKS = AY_HEX_BITS == 64 ? 12 : 16,
  AY_HEX_MAX_THREATS = AY_HEX_BITS == 64 ? 20 : 24,
  AY_HEX_MAX_WAITING = AY_HEX_BITS == 64 ? 8192 : 40000,
};

typedef struct {
  guint8 links, threats;
} AyHexRoom;

typedef struct {
  int link_count, threat_count;
  int used_count;    /* the first so many links have been through the AND rule */
  AyHexRoom room;    /* how many are kept */
  AyHexCells common; /* the cells that are in every threat */
  AyHexCells links[AY_HEX_MAX_LINKS];
  AyHexCells threats[AY_HEX_MAX_THREATS];
} AyHexPair;

typedef struct {
  AyHexCells carrier;
  guint8 from, to;
  guint16 next;
} AyHexWaitingLink;

/* It is large: allocate one and use it again. */
typedef struct {
  AyHexCells empty;
  AyHexCells anchors;                         /* the places that are edges or groups */
  AyHexCells stones[AY_HEX_PLACES];           /* of each anchor */
  AyHexCells linked[AY_HEX_PLACES];           /* the places to which each has a link */
  AyHexCells touching[AY_HEX_PLACES];         /* those to which it is next, so that no other link matters */
  AyHexCells close[AY_HEX_PLACES];            /* those to which its link needs no cell */
  AyHexCells bridged[AY_HEX_PLACES];          /* those to which it needs two at most */
  AyHexCells closed[AY_HEX_PLACES];           /* those to which it takes no more links */
  guint8 sizes[AY_HEX_PLACES][AY_HEX_PLACES]; /* of the first carrier of those that are linked */
  AyHexPair *pairs[AY_HEX_PLACES][AY_HEX_PLACES];

  AyHexPair store[AY_HEX_PLACES * AY_HEX_PLACES / 2];
  /* Links wait for the AND rule in one list for each size of carrier, and the smallest go first. */
  AyHexWaitingLink waiting[AY_HEX_MAX_WAITING];
  guint16 first_waiting[AY_HEX_MAX_CELLS + 1];
  AyHexCells waiting_sizes;
  int waiting_count;
  gboolean favours_edges;
} AyHexConnections;

typedef enum {
  AY_HEX_UNTIL_THREAT, /* stop at the first threat or link between the edges */
  AY_HEX_UNTIL_LINK,
  AY_HEX_UNTIL_DONE,
} AyHexGoal;

/* The side has not joined its edges yet. */
void ay_hex_connect(AyHexConnections *self, const AyHexBoard *board, AySide side, AyHexGoal goal);

/* The same until there is a link, but with more room for what reaches an edge, and less for the rest. On a
 * large board that finds as many threats in less time. */
void ay_hex_connect_from_edges(AyHexConnections *self, const AyHexBoard *board, AySide side);

/* Finds only which places touch or make a bridge, which is enough for a flow. It leaves the pairs out. */
void ay_hex_connect_nearby(AyHexConnections *self, const AyHexBoard *board, AySide side);

static inline const AyHexPair *ay_hex_across(const AyHexConnections *self) {
  return self->pairs[AY_HEX_NEAR_EDGE][AY_HEX_FAR_EDGE];
}

/* The carrier with the fewest cells, of at least one. */
AyHexCells ay_hex_smallest(const AyHexCells *carriers, int count);
/* The cells of a few threats that have no more in common than all of them have. Their carriers are
 * added to `chosen` unless it is NULL. */
AyHexCells ay_hex_threat_cover(const AyHexPair *pair, GArray *chosen);

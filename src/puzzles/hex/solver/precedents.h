/* Proofs that carry over to other positions. A proof rests on its carrier and on some of the winner's stones,
 * so it holds wherever the winner has those stones and the loser has no cell of the carrier. Where one stone
 * of a link is still to be played, what is left is a threat. */
#pragma once

#include "puzzles/hex/solver/transpositions.h"

enum {
  AY_HEX_MAX_PRECEDENTS = 2048,
  AY_HEX_MAX_MATCHES = 32,
};

/* The latest proofs of one side's wins, in a ring. */
typedef struct {
  guint64 added;
  AyHexCells cells[AY_HEX_MAX_PRECEDENTS]; /* the stones and the carrier */
  AyHexCells stones[AY_HEX_MAX_PRECEDENTS];
  gint8 keys[AY_HEX_MAX_PRECEDENTS]; /* the winner's first move, or AY_HEX_NOWHERE */
} AyHexShelf;

typedef struct {
  int size;                        /* of the board, or 0 at first */
  AyHexShelf links[2], threats[2]; /* by winner, who moves second in a link and first in a threat */
} AyHexPrecedents;

/* How far the shelves have been read for one position. It starts as zeros. */
typedef struct {
  guint64 links[2], threats[2];
} AyHexBookmark;

/* The carriers with which a side wins, none of them within another. */
typedef struct {
  int count;
  AyHexCells carriers[AY_HEX_MAX_MATCHES];
  AyHexCells smallest;
  int key; /* the winning move in the smallest, or AY_HEX_NOWHERE */
} AyHexMatches;

/* Forgets the proofs for any other size of board. */
void ay_hex_precedents_use(AyHexPrecedents *self, int size);
void ay_hex_precedents_add(AyHexPrecedents *self, const AyHexBoard *board, const AyHexNode *solved);
/* What the proofs after the bookmark give `winner` on this board, whoever is to move. */
void ay_hex_precedents_find(const AyHexPrecedents *self, const AyHexBoard *board, AySide winner,
                            AyHexBookmark *bookmark, AyHexMatches *links, AyHexMatches *threats);

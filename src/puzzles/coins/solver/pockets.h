/* Endgames in which the room has fallen into pockets, each of which takes one coin at most.
 *
 * A pocket is sure if no coins elsewhere can block all of it, so that it gets its coin whatever happens. A
 * pair is two pockets, out of reach of all others, in which the first coin can block the other pocket or
 * leave it. As heaps of Nim a sure pocket is worth 1 and a pair 2, so the player to move loses just if both
 * counts are even. */
#pragma once

#include "core/job.h"
#include "puzzles/coins/rules/arrangement.h"

typedef struct {
  AyCoinsSpot middle;
  int partner; /* the index of the other pocket of its pair, or -1 if it is sure */
} AyCoinsPocket;

typedef struct {
  int count, sure, pairs;
  gboolean wins;
  AyCoinsSpot move;    /* if it wins */
  gboolean after_move; /* the pockets are those that the move leaves, since the present ones are tangled */
  AyCoinsPocket pockets[];
} AyCoinsPockets;

static inline gsize ay_coins_pockets_size(int count) {
  return sizeof(AyCoinsPockets) + count * sizeof(AyCoinsPocket);
}

/* NULL unless it proves who wins. There is room left. */
AyCoinsPockets *ay_coins_pockets_solve(const AyCoinsArrangement *arrangement, const AyJob *job);

/* What is left in `state` of the pockets that were found, without a move, when `count` coins lay there.
 * Cutting the room anew might tangle them. */
AyCoinsPockets *ay_coins_pockets_follow(const AyCoinsState *state, int count);

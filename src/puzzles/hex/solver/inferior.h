/* Cells that can be filled in without changing who wins.
 *
 * Each side sees the empty cells as a graph, in which two are adjacent if they touch each other or the same
 * group of that side's stones. A cell whose neighbours are all adjacent to each other is dead: no chain
 * needs it. Two cells are captured by a side if its stone on either kills the other, so that it has an
 * answer to whichever the opponent takes. */
#pragma once

#include "puzzles/hex/rules/state.h"

typedef struct {
  AyHexBoard board;
  AyHexCells empty;
  AyHexCells captured[2];                /* by side: what the last fill gave it, beside dead cells */
  AyHexCells stale[2];                   /* by side: the cells whose killers of that side may have grown */
  AyHexCells adjacent[2][AY_HEX_PLACES]; /* by side; a place is adjacent to itself; filled cells linger */
} AyHexGraph;

void ay_hex_graph_init(AyHexGraph *self, const AyHexBoard *board);
/* Makes a move for the side whose turn it is. */
void ay_hex_graph_play(AyHexGraph *self, int cell);
/* Fills in dead and captured cells until there are none. */
void ay_hex_graph_fill(AyHexGraph *self);
gboolean ay_hex_graph_joined(const AyHexGraph *self, AySide side);
/* The empty cells on which a stone of `side` would kill this one, which is not dead yet. */
AyHexCells ay_hex_graph_killers(const AyHexGraph *self, int cell, AySide side);
/* The winner's carrier, without the cells that would be dead, or captured by the loser, if the loser had all
 * the cells outside it. */
AyHexCells ay_hex_shrink_carrier(const AyHexBoard *board, AySide loser, AyHexCells carrier);

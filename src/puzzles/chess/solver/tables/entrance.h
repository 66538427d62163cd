/* The part of a table that the table above it needs. */
#pragma once

#include "puzzles/chess/solver/tables/graph.h"

/* For each of a solved table's keys, a bit for each side to move: whether a move from `parent` arrives there.
 */
guint8 *ay_entrance_find(const AyGraphTable *table, AyTableId parent);

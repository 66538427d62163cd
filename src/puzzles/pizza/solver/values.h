/* Best play. A margin is how much more of the slices in question a player gets than the opponent. */
#pragma once

#include "core/job.h"
#include "puzzles/pizza/rules/cutting.h"

/* The margin of whoever starts on a row, which is eaten from its ends. It takes linear time.
 * `scratch` has room for `count` numbers. */
gint64 ay_pizza_row_margin(const gint64 *sizes, int count, gint64 *scratch);

/* The first player's margin for each first slice of a round pizza, in quadratic time and linear memory.
 * NULL if the job stops first. */
gint64 *ay_pizza_opening_margins(const AyPizzaCutting *cutting, const AyJob *job);

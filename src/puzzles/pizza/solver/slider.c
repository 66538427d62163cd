#include "puzzles/pizza/solver/slider.h"

#include "puzzles/pizza/solver/values.h"

/* The least size above `floor`. */
static gint64 next_size(const AyPizzaCutting *cutting, gint64 floor) {
  gint64 least = G_MAXINT64;
  for (int i = 0; i < cutting->count; i++)
    least = cutting->sizes[i] > floor ? MIN(least, cutting->sizes[i]) : least;
  return least;
}

AyPizzaCutting *ay_pizza_recut(const AyPizzaCutting *cutting, int notch) {
  const gint64 small = next_size(cutting, -1), next = next_size(cutting, small);
  g_autofree gint64 *sizes = g_new(gint64, cutting->count);
  for (int i = 0; i < cutting->count; i++)
    sizes[i] = cutting->sizes[i] == small ? notch * next : AY_PIZZA_NOTCHES * cutting->sizes[i];
  return ay_pizza_cutting_new(sizes, cutting->count);
}

int ay_pizza_own_notch(const AyPizzaCutting *cutting) {
  const gint64 small = next_size(cutting, -1), next = next_size(cutting, small);
  return (int)((AY_PIZZA_NOTCHES * small + next / 2) / next);
}

double ay_pizza_cutter_share(const AyPizzaCutting *cutting) {
  g_autofree gint64 *margins = ay_pizza_opening_margins(cutting, NULL);
  gint64 best = margins[0];
  for (int i = 1; i < cutting->count; i++)
    best = MAX(best, margins[i]);
  return (double)ay_pizza_shares(cutting->total, best).theirs / (double)cutting->total;
}

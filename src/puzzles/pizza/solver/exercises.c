#include "puzzles/pizza/solver/exercises.h"

#include "puzzles/pizza/solver/values.h"

/* Whether no largest slice is a best first slice. */
static gboolean punishes_greed(const gint64 *sizes, int count) {
  g_autoptr(AyPizzaCutting) cutting = ay_pizza_cutting_new(sizes, count);
  g_autofree gint64 *margins = ay_pizza_opening_margins(cutting, NULL);
  int best = 0, largest = 0;
  for (int i = 1; i < count; i++) {
    best = margins[i] > margins[best] ? i : best;
    if (sizes[i] > sizes[largest] || (sizes[i] == sizes[largest] && margins[i] > margins[largest]))
      largest = i;
  }
  return margins[largest] < margins[best];
}

char *ay_pizza_practice(AyGrade grade, GRand *random) {
  enum {
    MOST_SLICES = 12,
    LARGEST = 9,
    TRIES = 200
  };
  static const int fewest[] = {[AY_GRADE_EASY] = 4, [AY_GRADE_MEDIUM] = 6, [AY_GRADE_HARD] = MOST_SLICES - 3};
  const int count = fewest[grade] + g_rand_int_range(random, 0, 2 + (int)grade);
  gint64 sizes[MOST_SLICES] = {0};
  for (int attempt = 0; attempt < TRIES; attempt++) {
    for (int i = 0; i < count; i++)
      sizes[i] = g_rand_int_range(random, 1, LARGEST + 1);
    if (grade == AY_GRADE_EASY || punishes_greed(sizes, count))
      break;
  }
  g_autofree char *text = ay_pizza_sizes_format(sizes, count);
  return g_strconcat("slices=", text, NULL);
}

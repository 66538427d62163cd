#include "puzzles/nim/solver/exercises.h"

/* The higher the start, the more of the ladder has to be worked out. Several heaps come with the hardest
 * grade. */
char *ay_nim_practice(AyGrade grade, GRand *random) {
  enum {
    LARGEST_HEAP = 12
  };
  static const int starts[] = {20, 35, 60, 100};
  if (grade == AY_GRADE_HARD && g_rand_boolean(random)) {
    const int first = g_rand_int_range(random, 1, LARGEST_HEAP - 1),
              second = g_rand_int_range(random, first + 1, LARGEST_HEAP);
    return g_strdup_printf("rule=any&last=wins&heaps=%d,%d,%d", first, second,
                           g_rand_int_range(random, second + 1, LARGEST_HEAP + 1));
  }
  return g_strdup_printf("start=%d", g_rand_int_range(random, starts[grade], starts[grade + 1]));
}

#include "puzzles/nim/solver/exercises.h"

/* The higher the start, the more of the ladder has to be worked out. */
char *ay_nim_practice(AyGrade grade, GRand *random) {
  static const int starts[] = {20, 35, 60, 100};
  return g_strdup_printf("start=%d", g_rand_int_range(random, starts[grade], starts[grade + 1]));
}

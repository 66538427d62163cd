#include "puzzles/pizza/solver/values.h"

enum {
  BLOCK = 8, /* a loop of a fixed length becomes vector instructions at -O2 */
  LENGTHS_PER_CHECK = 256
};

gint64 ay_pizza_row_margin(const gint64 *sizes, int count, gint64 *scratch) {
  /* 1. Take three slices a, b, c whose middle one is the largest. Whoever takes a or c sees the opponent
   * take b, and then takes the third. So they play as one slice worth a - b + c, perhaps less than 0. */
  gint64 *end = scratch;
  for (int i = 0; i < count; i++) {
    gint64 size = sizes[i];
    for (; end - scratch >= 2 && end[-1] >= end[-2] && end[-1] >= size; end -= 2)
      size += end[-2] - end[-1];
    *end++ = size;
  }
  /* 2. What is left falls and then rises, so the larger end is the best slice at every turn. */
  gint64 margin = 0;
  for (gint64 sign = 1; scratch < end; sign = -sign)
    margin += sign * (scratch[0] >= end[-1] ? *scratch++ : *--end);
  return margin;
}

/* From the margins of all stretches of one length to those of the next, in place. The numbers are whole,
 * but doubles: every processor has a vector maximum for those. */
static void lengthen(double *restrict margins, const double *restrict firsts, const double *restrict lasts,
                     int count) {
  for (int done = 0; done < count; done += BLOCK, margins += BLOCK, firsts += BLOCK, lasts += BLOCK) {
#pragma GCC unroll 4
    for (int i = 0; i < BLOCK; i++) {
      const double by_first = firsts[i] - margins[i + 1], by_last = lasts[i] - margins[i];
      margins[i] = by_first > by_last ? by_first : by_last;
    }
  }
}

gint64 *ay_pizza_opening_margins(const AyPizzaCutting *cutting, const AyJob *job) {
  const int count = cutting->count;
  g_assert(count > 0 && cutting->total < G_GINT64_CONSTANT(1)
                                             << 53); /* so doubles hold every margin exactly */
  g_autofree double *sizes = g_new0(double, 2 * count + BLOCK);
  g_autofree double *margins = g_new0(double, count + BLOCK + 1); /* by a stretch's first slice */
  for (int i = 0; i < 2 * count; i++)
    sizes[i] = (double)cutting->sizes[i];
  for (int length = 1; length < count; length++) {
    if (length % LENGTHS_PER_CHECK == 0 && ay_job_stopped(job))
      return NULL;
    margins[count] = margins[0];
    lengthen(margins, sizes, sizes + length - 1, count);
  }
  gint64 *openings = g_new(gint64, count);
  for (int i = 0; i < count; i++)
    openings[i] = cutting->sizes[i] - (gint64)margins[(i + 1) % count];
  return openings;
}

/* Times 10,000 slices beside the textbook table, with the memory that each takes, and the hunts. */
#include "core/threads.h"
#include "puzzles/pizza/solver/experiments.h"
#include "puzzles/pizza/solver/values.h"
#include "textbook.h"

#include <stdio.h>
#include <sys/resource.h>

enum {
  RUNS = 5
};

typedef struct {
  double wall, processor; /* seconds */
  long peak_kib;
} Usage;

static Usage usage(void) {
  struct rusage own;
  getrusage(RUSAGE_SELF, &own);
  return (Usage){(double)g_get_monotonic_time() / G_USEC_PER_SEC, (double)clock() / CLOCKS_PER_SEC,
                 own.ru_maxrss};
}

static gint64 *solve(const AyPizzaCutting *cutting) {
  return ay_pizza_opening_margins(cutting, NULL);
}

static gint64 *time_solver(const char *name, gint64 *(*solver)(const AyPizzaCutting *),
                           const AyPizzaCutting *cutting) {
  const Usage start = usage();
  gint64 *margins = NULL;
  double best = G_MAXDOUBLE;
  for (int run = 0; run < RUNS; run++) {
    g_free(margins);
    const double before = usage().processor;
    margins = solver(cutting);
    const double took = usage().processor - before;
    best = MIN(best, took);
  }
  printf("pizza, %d slices, %s: %.1f ms of processor time (best of %d), peak memory grew by %ld KiB\n",
         cutting->count, name, 1000 * best, RUNS, usage().peak_kib - start.peak_kib);
  return margins;
}

static void time_hunt(int slices) {
  const Usage start = usage();
  g_auto(AyPizzaHunt) hunt = ay_pizza_hunt(slices, 2, NULL);
  const Usage end = usage();
  printf("pizza hunt, %d slices of sizes 0 to 2, %d threads: %.0f ms (%.0f ms of processor time), %d found\n",
         slices, ay_worker_count(), 1000 * (end.wall - start.wall), 1000 * (end.processor - start.processor),
         (int)hunt.won);
}

int main(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autofree gint64 *sizes = g_new(gint64, AY_PIZZA_MAX_SLICES);
  for (int i = 0; i < AY_PIZZA_MAX_SLICES; i++)
    sizes[i] = g_rand_int_range(random, 0, 1000);
  g_autoptr(AyPizzaCutting) cutting = ay_pizza_cutting_new(sizes, AY_PIZZA_MAX_SLICES);
  /* Ours comes first, since the peak of a process only ever grows. */
  g_autofree gint64 *ours = time_solver("After You", solve, cutting);
  g_autofree gint64 *textbook = time_solver("the textbook table", ay_textbook_opening_margins, cutting);
  g_assert_cmpmem(ours, sizeof *ours * cutting->count, textbook, sizeof *ours * cutting->count);
  time_hunt(15);
  time_hunt(17);
  return 0;
}

#include "bench/window.h"

#include <malloc.h>
#include <stdio.h>

static double resident_megabytes(void) {
  g_autofree char *status = NULL;
  g_file_get_contents("/proc/self/status", &status, NULL, NULL);
  return g_ascii_strtod(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL) / 1024;
}

void bench_memory(const Bench *bench, int games) {
  static const char *const pages[] = {"sim?player2=person",        "nim?start=30&player2=person",
                                      "pizza?player2=person",      "logic?player2=person",
                                      "hex?size=3&player2=person", "coins?radius=0.4&player1=person"};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  gtk_window_set_default_size(bench->window, WIDTH / 2, HEIGHT / 2);
  for (int game = 1; game <= games; game++) {
    bench_open(bench, pages[game % G_N_ELEMENTS(pages)], AY_SHOW_ANSWERS);
    while (!ay_position_is_over(ay_view_get_position(bench_view(bench)), NULL)) {
      g_autofree char *move = ay_position_random_move(ay_view_get_position(bench_view(bench)), random);
      ay_match_play(ay_view_get_match(bench_view(bench)), move, NULL);
    }
    bench_run_for(8);
    if (game % (games / 8) == 0)
      printf("after %4d games and page changes: %.1f MiB resident, %.2f MiB in use on the heap\n", game,
             resident_megabytes(), (double)mallinfo2().uordblks / (1 << 20));
  }
}

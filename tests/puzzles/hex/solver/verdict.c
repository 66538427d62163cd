/* hex-verdict SECONDS SIZE MOVE…: prints the result for the player to move and the processor seconds that it
 * took, as soon as the solver tells it. */
#include "puzzles/hex/solver/values.h"

#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static clock_t began;

static void give_up(int signal_number) {
  static const char answer[] = "unknown 0\n";
  _exit(write(STDOUT_FILENO, answer, sizeof answer - 1) < 0);
}

static void hear(AyHexValues values, gpointer board) {
  if (values.wins || values.losses == ay_hex_empty(board)) {
    printf("%s %f\n", values.wins ? "win" : "loss", (double)(clock() - began) / CLOCKS_PER_SEC);
    exit(0);
  }
}

int main(int argc, char **argv) {
  g_assert(argc >= 3);
  AyHexBoard board = {(int)strtol(argv[2], NULL, 10)};
  for (int i = 3; i < argc; i++)
    board = ay_hex_play(&board, ay_hex_parse(board.size, argv[i]));
  signal(SIGPROF, give_up);
  setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = MAX(1, (int)strtol(argv[1], NULL, 10))},
            NULL);
  began = clock();
  ay_hex_solve(&board, NULL, (AyHexValues){0}, hear, &board);
  return 1;
}

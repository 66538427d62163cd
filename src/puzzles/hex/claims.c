#include "core/claim.h"
#include "puzzles/hex/compare.h"

enum {
  SEED = 1942,
  GAMES = 8, /* on each board */
  LARGEST_BOARD = 4,
};

static void check_formula(const AyJob *job, AyFinding *finding) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  AyHexComparison comparison = {0};
  for (int size = AY_HEX_MIN_SIZE; size <= LARGEST_BOARD; size++)
    for (int game = 0; game < GAMES; game++)
      ay_hex_compare_game(size, 0, random, job, &comparison);
  finding->verdict = comparison.agreed == comparison.positions ? AY_VERDICT_HOLDS : AY_VERDICT_WRONG;
  finding->found = g_strdup_printf(
      ngettext(
          "In seeded random games on boards of size %1$d to %2$d, each position was solved twice, as a board "
          "and as a formula. The winning moves were the same in %3$d of %4$d position.",
          "In seeded random games on boards of size %1$d to %2$d, each position was solved twice, as a board "
          "and as a formula. The winning moves were the same in %3$d of %4$d positions.",
          comparison.positions),
      AY_HEX_MIN_SIZE, LARGEST_BOARD, comparison.agreed, comparison.positions);
  finding->link = g_strdup("after-you:logic?formula=%40hex3");
}

const AyClaim ay_hex_claims[] = {
    {"logic-hex", N_("Any position in Hex can be written as a position in the game on a formula."),
     check_formula},
    {NULL},
};

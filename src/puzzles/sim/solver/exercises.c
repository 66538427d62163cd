#include "puzzles/sim/solver/exercises.h"

#include "puzzles/sim/solver/players.h"
#include "puzzles/sim/solver/proof.h"
#include "puzzles/sim/solver/values.h"

/* Whether the player to move can win, but by at most half of the safe edges. */
static gboolean needs_thought(const AySimBoard *board) {
  const AySimEdges safe = ay_sim_safe(board, ay_sim_to_move(board));
  const int winning = ay_sim_count(ay_sim_winning(board, NULL));
  return winning > 0 && 2 * winning <= ay_sim_count(safe);
}

/* Two edges each, under the rule that a triangle wins. */
static char *practise_making(GRand *random) {
  AySimBoard board = {.points = AY_SIM_RAMSEY_POINTS - g_rand_boolean(random)};
  for (int i = 0; i < 4; i++)
    board = ay_sim_play(&board, ay_sim_pick_edge(ay_sim_safe(&board, ay_sim_to_move(&board)), random));
  g_autofree char *moves = ay_sim_moves_to(&board);
  return g_strdup_printf("goal=make&points=%d&moves=%s", board.points, moves);
}

/* The fewer edges are coloured, the further one has to look ahead. */
char *ay_sim_practice(AyGrade grade, GRand *random) {
  static const int lengths[] = {[AY_GRADE_EASY] = 10, [AY_GRADE_MEDIUM] = 8, [AY_GRADE_HARD] = 5};
  if (grade == AY_GRADE_MEDIUM && g_rand_int_range(random, 0, 4) == 0)
    return practise_making(random);
  for (;;) {
    AySimBoard board = {.points = AY_SIM_RAMSEY_POINTS};
    int missing = lengths[grade] + g_rand_int_range(random, 0, 2);
    for (; missing > 0 && ay_sim_safe(&board, ay_sim_to_move(&board)); missing--)
      board = ay_sim_play(&board, ay_sim_pick_edge(ay_sim_safe(&board, ay_sim_to_move(&board)), random));
    if (missing == 0 && needs_thought(&board)) {
      g_autofree char *moves = ay_sim_moves_to(&board);
      return g_strconcat("moves=", moves, NULL);
    }
  }
}

/* The pawn race, against the moves of the rules and against the tables. */
#include "puzzles/chess/rules/fen.h"
#include "puzzles/chess/rules/notation.h"
#include "puzzles/chess/solver/race/race.h"
#include "puzzles/chess/solver/values.h"
#include "puzzles/puzzles.h"
#include "support/support.h"

enum {
  SEED = 11,
  STRUCTURES = 40,
  KINGS = 150,
  LONGEST_WIN = 400
};

static AyChessBoard place_pawns(GRand *random, int count, int sides) {
  AyChessBoard board = ay_chess_empty_board();
  const int left = g_rand_int_range(random, 0, AY_CHESS_FILES - 2);
  for (int i = 0; i < count; i++)
    ay_chess_put(&board,
                 ay_chess_square(left + g_rand_int_range(random, 0, 3), g_rand_int_range(random, 1, 7)),
                 (AyChessMan){AY_CHESS_PAWN, i % sides});
  board.is_race = TRUE;
  return board;
}

static AyChessBoard place_kings(const AyChessBoard *pawns, GRand *random) {
  for (;;) {
    AyChessBoard board = *pawns;
    const AyChessSquare white = g_rand_int_range(random, 0, AY_CHESS_SQUARES),
                        black = g_rand_int_range(random, 0, AY_CHESS_SQUARES);
    if (white == black || board.men[white].kind || board.men[black].kind)
      continue;
    ay_chess_put(&board, white, (AyChessMan){AY_CHESS_KING, AY_CHESS_WHITE});
    ay_chess_put(&board, black, (AyChessMan){AY_CHESS_KING, AY_CHESS_BLACK});
    board.to_move = g_rand_boolean(random);
    if (!ay_chess_in_check(&board, ay_side_other(board.to_move)))
      return board;
  }
}

/* The planes know nothing of the rules' own list of moves, so this checks each against the other. */
static void check_against_moves(AyRace *race, const AyChessBoard *board, int depth) {
  AyChessMoves moves;
  AyResult best = AY_RESULT_LOSS;
  if (ay_chess_ending(board) != AY_CHESS_GOES_ON)
    return;
  ay_chess_list_moves(board, &moves);
  for (int i = 0; i < moves.count; i++) {
    const AyChessBoard next = ay_chess_play(board, moves.list[i]);
    const AyResult result = ay_value_flip(ay_race_value(race, &next)).result;
    best = MAX(best, result);
    if (depth > 0 && next.quiet_plies == 0)
      check_against_moves(race, &next, depth - 1);
  }
  g_assert_cmpint(ay_race_value(race, board).result, ==, best);
}

static void test_each_value_is_that_of_the_best_move(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < STRUCTURES; i++) {
    const AyChessBoard pawns = place_pawns(random, 2 + i % 3, 2);
    g_autoptr(AyRace) race = ay_race_new(NULL);
    for (int j = 0; j < KINGS; j++) {
      const AyChessBoard board = place_kings(&pawns, random);
      check_against_moves(race, &board, 1);
    }
  }
}

/* With one pawn, chess differs only where a rook wins and a queen would stalemate, which needs the seventh
 * rank. */
static void test_one_pawn_is_as_in_chess(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autoptr(AyRace) race = ay_race_new(NULL);
  for (int i = 0; i < STRUCTURES * KINGS; i++) {
    const AyChessBoard pawn = place_pawns(random, 1, 1);
    AyChessBoard board = place_kings(&pawn, random);
    const AyResult raced = ay_race_value(race, &board).result;
    AyValue value;
    board.is_race = FALSE;
    g_assert_true(ay_chess_solve(&board, 1, &value, &(AyTablesRequest){0}, NULL));
    if (ay_chess_find(&board, AY_CHESS_PAWN) < ay_chess_only(ay_chess_square(0, 6)))
      g_assert_cmpint(raced, ==, value.result);
  }
}

static void test_the_winner_gets_on(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autoptr(AyPosition) position =
      ay_test_position(&ay_chess_puzzle, "fen=8/2k5/p1P5/P1K5/8/8/8/8 w&goal=queen");
  AyValue value = {0};
  while (!ay_position_is_over(position, &value)) {
    g_autoptr(AyPosition) before = position;
    g_autoptr(AyAnalysis) analysis = ay_test_analyse(before, AY_SHOW_NOTHING);
    g_autofree char *move =
        before->ply % 2 ? ay_position_random_move(before, random) : g_strdup(ay_analysis_best(analysis));
    position = ay_position_play(before, move, NULL);
    g_assert_cmpint(position->ply, <, LONGEST_WIN);
  }
  g_assert_cmpint(value.result, ==, position->ply % 2 ? AY_RESULT_LOSS : AY_RESULT_WIN);
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/moves", test_each_value_is_that_of_the_best_move);
  g_test_add_func("/tables", test_one_pawn_is_as_in_chess);
  g_test_add_func("/progress", test_the_winner_gets_on);
  return g_test_run();
}

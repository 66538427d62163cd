#include "puzzles/chess/solver/exercises.h"

#include "puzzles/chess/rules/fen.h"
#include "puzzles/chess/rules/game.h"
#include "puzzles/chess/rules/notation.h"

enum {
  ENDINGS = 2,
  LEAST_MOVES = 4
};

/* The men as in a FEN, and the side of the square in which they all stand, as close fights are sharper. */
static const struct {
  const char *men;
  int span;
} endings[][ENDINGS] = {
    [AY_GRADE_EASY] = {{"KPk", 4}, {"KPk", 5}},
    [AY_GRADE_MEDIUM] = {{"KPkp", 5}, {"KPkp", 6}},
    [AY_GRADE_HARD] = {{"KRkp", 8}, {"KRkn", 5}},
};

static gboolean scatter(AyChessBoard *board, const char *men, int span, GRand *random) {
  const int left = g_rand_int_range(random, 0, AY_CHESS_FILES - span + 1);
  const int bottom = g_rand_int_range(random, 0, AY_CHESS_FILES - span + 1);
  *board = ay_chess_empty_board();
  for (; *men; men++) {
    const int file = left + g_rand_int_range(random, 0, span);
    const AyChessSquare square = ay_chess_square(file, bottom + g_rand_int_range(random, 0, span));
    if (board->men[square].kind)
      return FALSE;
    ay_chess_put(
        board, square,
        (AyChessMan){ay_chess_kind_of(*men), g_ascii_isupper(*men) ? AY_CHESS_WHITE : AY_CHESS_BLACK});
  }
  return ay_chess_check_legal(board, NULL);
}

/* A capture is found without thought, and among very few moves a guess will do. */
static gboolean needs_thought(const AyChessBoard *board) {
  AyChessMoves moves;
  ay_chess_list_moves(board, &moves);
  for (int i = 0; i < moves.count; i++)
    if (ay_chess_victim(board, moves.list[i]) != AY_CHESS_NOWHERE)
      return FALSE;
  return moves.count >= LEAST_MOVES;
}

char *ay_chess_practice(AyGrade grade, GRand *random) {
  const int ending = g_rand_int_range(random, 0, ENDINGS);
  AyChessBoard board;
  while (!scatter(&board, endings[grade][ending].men, endings[grade][ending].span, random) ||
         !needs_thought(&board))
    continue;
  return ay_chess_query(&board);
}

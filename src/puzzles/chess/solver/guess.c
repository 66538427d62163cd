#include "puzzles/chess/solver/guess.h"

#include <stdlib.h>

enum {
  FULL_PLIES = 2,
  EXCHANGE_PLIES = 4,
  MATE = 100000,
  PAWN_STEP = 4
};

static int worth(AyChessMan man, AyChessSquare square) {
  static const int hundredths[AY_CHESS_KINDS] = {[AY_CHESS_QUEEN] = 900,
                                                 [AY_CHESS_ROOK] = 500,
                                                 [AY_CHESS_BISHOP] = 320,
                                                 [AY_CHESS_KNIGHT] = 300,
                                                 [AY_CHESS_PAWN] = 100};
  const int last = AY_CHESS_FILES - 1, rank = ay_chess_rank(square);
  const int off_centre = abs(2 * ay_chess_file(square) - last) + abs(2 * rank - last);
  if (man.kind == AY_CHESS_PAWN)
    return hundredths[man.kind] - off_centre + PAWN_STEP * (man.side == AY_CHESS_WHITE ? rank : last - rank);
  return man.kind == AY_CHESS_KING ? 0 : hundredths[man.kind] - 2 * off_centre;
}

static int balance(const AyChessBoard *board) {
  int total = 0;
  for (AyChessSquares rest = ay_chess_occupied(board); rest;) {
    const AyChessSquare square = ay_chess_take(&rest);
    total += worth(board->men[square], square) * (board->men[square].side == board->to_move ? 1 : -1);
  }
  return total;
}

/* Alpha-beta search. Once no plies are left, only captures on the square of the last move count. */
static int search(const AyChessBoard *board, int plies, int last_square, int least, int most,
                  AyChessMove *best) {
  const AyChessEnding ending = ay_chess_ending(board);
  if (ending != AY_CHESS_GOES_ON && !best)
    return ending == AY_CHESS_CHECKMATE ? -MATE - plies : 0;
  if (plies <= 0) {
    const int standing = balance(board);
    least = MAX(least, standing);
    if (plies == -EXCHANGE_PLIES || !ay_chess_guards(board, last_square, board->to_move))
      return least;
  }
  AyChessMoves moves;
  ay_chess_list_moves(board, &moves);
  for (int i = 0; i < moves.count && least < most; i++) {
    if (plies <= 0 && ay_chess_victim(board, moves.list[i]) != last_square)
      continue;
    const AyChessBoard next = ay_chess_play(board, moves.list[i]);
    const int score = -search(&next, plies - 1, moves.list[i].to, -most, -least, NULL);
    if (score > least && best)
      *best = moves.list[i];
    least = MAX(least, score);
  }
  return least;
}

AyChessMove ay_chess_guess(const AyChessBoard *board) {
  AyChessMove best = {0};
  search(board, FULL_PLIES, 0, -2 * MATE, 2 * MATE, &best);
  return best;
}

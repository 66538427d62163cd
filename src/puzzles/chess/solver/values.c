#include "puzzles/chess/solver/values.h"

#include "puzzles/chess/solver/castling.h"

gboolean ay_chess_solve(const AyChessBoard *boards, int count, AyValue *values, const AyJob *job,
                        AyTablesPartial partial, gpointer data, GError **error) {
  if (!ay_chess_probe(boards, count, values, job, partial, data, error))
    return FALSE;
  for (int i = 0; i < count; i++)
    if (boards[i].castling && values[i].result == AY_RESULT_UNKNOWN && ay_chess_is_solvable(&boards[i]) &&
        !ay_chess_castling_solve(&boards[i], &values[i], job, error))
      return FALSE;
  return TRUE;
}

gboolean ay_chess_solve_moves(const AyChessBoard *board, const AyChessMoves *moves, AyValue *values,
                              const AyJob *job, GError **error) {
  g_autofree AyChessBoard *boards = g_new(AyChessBoard, moves->count);
  for (int i = 0; i < moves->count; i++)
    boards[i] = ay_chess_play(board, moves->list[i]);
  if (!ay_chess_solve(boards, moves->count, values, job, NULL, NULL, error))
    return FALSE;
  for (int i = 0; i < moves->count; i++)
    values[i] = ay_value_before_move(values[i]);
  return TRUE;
}

#include "puzzles/chess/solver/oracle.h"

gboolean ay_chess_oracle_is_silent(const AyChessOracle *self) {
  return self->error || ay_job_stopped(self->job);
}

static void ask(AyChessOracle *self, const AyChessBoard *boards, int count, AyValue *values) {
  if (count > 0 && !ay_chess_oracle_is_silent(self))
    self->valuer(boards, count, values, self->data, &self->error);
}

AyValue ay_chess_oracle_value(AyChessOracle *self, const AyChessBoard *board) {
  AyValue value = {0};
  ask(self, board, 1, &value);
  return value;
}

AyValue *ay_chess_oracle_moves(AyChessOracle *self, const AyChessBoard *board, AyChessMoves *moves) {
  ay_chess_list_moves(board, moves);
  g_autofree AyChessBoard *boards = g_new(AyChessBoard, moves->count);
  AyValue *values = g_new0(AyValue, moves->count + 1);
  for (int i = 0; i < moves->count; i++)
    boards[i] = ay_chess_play(board, moves->list[i]);
  ask(self, boards, moves->count, values);
  for (int i = 0; i < moves->count; i++)
    values[i] = ay_value_before_move(values[i]);
  return values;
}

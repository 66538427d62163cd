/* Where values come from: the tables, or the pawn race. */
#pragma once

#include "core/job.h"
#include "puzzles/chess/rules/moves.h"

typedef gboolean (*AyChessValuer)(const AyChessBoard *boards, int count, AyValue *values, gpointer data,
                                  GError **error);

/* It remembers its first failure, and from then on knows nothing, so that callers need to ask only once. */
typedef struct {
  AyChessValuer valuer; /* its wins and losses have plies, which fall when the winner gets on */
  gpointer data;
  const AyJob *job;
  GError *error;
} AyChessOracle;

/* Whether it has failed, or its job has stopped. */
gboolean ay_chess_oracle_is_silent(const AyChessOracle *self);
AyValue ay_chess_oracle_value(AyChessOracle *self, const AyChessBoard *board);
/* Lists the moves, and gives the value of each to the side that makes it. */
AyValue *ay_chess_oracle_moves(AyChessOracle *self, const AyChessBoard *board, AyChessMoves *moves);

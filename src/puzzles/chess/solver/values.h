/* Exact values of boards: from the rules where the game has ended, from the search of castling.h while a
 * right to castle remains, and from the tables otherwise. */
#pragma once

#include "puzzles/chess/solver/probe.h"

/* Fills `values` for the side to move on each board. The boards share one rule for passes. A value stays
 * unknown if there are too many men or the job stops. `job` and `partial` may be NULL. */
gboolean ay_chess_solve(const AyChessBoard *boards, int count, AyValue *values, const AyJob *job,
                        AyTablesPartial partial, gpointer data, GError **error);
/* The value of each move for the side that makes it. */
gboolean ay_chess_solve_moves(const AyChessBoard *board, const AyChessMoves *moves, AyValue *values,
                              const AyJob *job, GError **error);

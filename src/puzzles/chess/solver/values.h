/* Values of boards: from the rules where the game has ended, and else from the tables. A board with too many
 * men stays unknown. */
#pragma once

#include "puzzles/chess/rules/moves.h"
#include "puzzles/chess/solver/tables/tables.h"

gboolean ay_chess_is_solvable(const AyChessBoard *board);
AyChessBoard ay_chess_board_from_tables(const AyTablesPosition *position);
/* The boards must agree on who may pass. */
gboolean ay_chess_solve(const AyChessBoard *boards, int count, AyValue *values,
                        const AyTablesRequest *request, GError **error);
/* The value of each move, to the side that makes it. */
gboolean ay_chess_solve_moves(const AyChessBoard *board, const AyChessMoves *moves, AyValue *values,
                              const AyJob *job, GError **error);

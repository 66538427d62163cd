/* Values of boards from the rules where the game has ended, and else from the tables. A board with a right to
 * castle, or too many men, stays unknown. */
#pragma once

#include "puzzles/chess/rules/moves.h"
#include "puzzles/chess/solver/tables/tables.h"

gboolean ay_chess_is_solvable(const AyChessBoard *board);
AyChessBoard ay_chess_board_from_tables(const AyTablesPosition *position);
gboolean ay_chess_probe(const AyChessBoard *boards, int count, AyValue *values, const AyJob *job,
                        AyTablesPartial partial, gpointer data, GError **error);

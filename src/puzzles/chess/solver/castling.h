/* Values of boards on which a right to castle remains, which the tables do not hold. A king and a rook then
 * stand still, so few such boards can be reached: they are listed, and solved backwards from the moves that
 * give the last right up. */
#pragma once

#include "core/job.h"
#include "puzzles/chess/rules/moves.h"

/* The board must be solvable. Its value stays unknown if the job stops. Fails if memory runs short. */
gboolean ay_chess_castling_solve(const AyChessBoard *board, AyValue *value, const AyJob *job, GError **error);
/* Frees the searches that are kept for the next question. */
void ay_chess_castling_forget(void);

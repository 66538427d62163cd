/* A move for the computer where there are too many men to solve. It looks two plies ahead and follows
 * exchanges, so it takes what hangs and sees a mate in one, and no more. It is never shown as a value. */
#pragma once

#include "puzzles/chess/rules/moves.h"

/* The game must not be over. */
AyChessMove ay_chess_guess(const AyChessBoard *board);

/* Hex by plain minimax, sharing no code with the solver, and random positions that it can finish. */
#pragma once

#include "puzzles/hex/rules/state.h"

/* Who wins. It takes a moment for up to a dozen empty cells, and the game may be over. */
AySide slow_winner(AyHexBoard board);
/* A position of any size with few empty cells, either side to move, and no chain. */
AyHexBoard slow_random_board(GRand *random);

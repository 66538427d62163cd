/* What a position of the chess page holds. */
#pragma once

#include "core/position.h"
#include "puzzles/chess/rules/moves.h"

/* Fischer–Taimanov, Vancouver 1971, game 2, after 85. Bf5. */
#define AY_CHESS_PUZZLE_FEN "8/8/5K2/5BnP/5k2/8/8/8 b - - 2 85"
/* The `view` that shows the position itself. Any other names the move whose line Why plays out. */
#define AY_CHESS_BOARD_VIEW "board"

/* The values of `map` that are no square. */
#define AY_CHESS_NO_MAP "none"
#define AY_CHESS_KINGS_MAP "kings"

typedef struct {
  AyChessBoard board;
  AyChessMove last; /* a pass at the start */
  AyChessEnding ending;
  int repetitions; /* how often the position has stood before */
} AyChessState;

static inline const AyChessState *ay_chess_state(const AyPosition *position) {
  return position->state;
}

static inline const AyChessBoard *ay_chess_board(const AyPosition *position) {
  return &ay_chess_state(position)->board;
}

#include "puzzles/chess/solver/race/plane.h"

void ay_race_pull(const AyRacePlane *self, AySide side, AyRacePlane *result) {
  if (side == AY_CHESS_BLACK) {
    for (int king = 0; king < AY_CHESS_SQUARES; king++)
      result->rows[king] = ay_race_around(self->rows[king]);
    return;
  }
  AyRacePlane across;
  for (int king = 0; king < AY_CHESS_SQUARES; king++) {
    result->rows[king] = (ay_chess_file(king) > 0 ? self->rows[king - 1] : 0) |
                         (ay_chess_file(king) < AY_CHESS_FILES - 1 ? self->rows[king + 1] : 0);
    across.rows[king] = result->rows[king] | self->rows[king];
  }
  for (int king = AY_CHESS_FILES; king < AY_CHESS_SQUARES; king++) {
    result->rows[king] |= across.rows[king - AY_CHESS_FILES];
    result->rows[king - AY_CHESS_FILES] |= across.rows[king];
  }
}

void ay_race_confine(AyRacePlane *self, AySide side, AyChessSquares squares) {
  for (int king = 0; king < AY_CHESS_SQUARES; king++)
    self->rows[king] &= side == AY_CHESS_BLACK ? squares : -(squares >> king & 1);
}

/* Swaps the two off-diagonal quarters, and then does so in each quarter, and so on. */
void ay_race_transpose(AyRacePlane *self) {
  AyChessSquares low = G_MAXUINT32;
  for (int half = AY_CHESS_SQUARES / 2; half > 0; half /= 2, low ^= low << half) {
    for (int row = 0; row < AY_CHESS_SQUARES; row++) {
      if (row & half)
        continue;
      const AyChessSquares differ = (self->rows[row] >> half ^ self->rows[row + half]) & low;
      self->rows[row] ^= differ << half;
      self->rows[row + half] ^= differ;
    }
  }
}

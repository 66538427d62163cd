/* The values of one layout with one side to move. A distance is counted in rounds, and kept as a binary
 * number with a plane for each digit. Round 1 is the checkmates and the mates in one; 0 means a draw. */
#pragma once

#include "puzzles/chess/tables/geometry.h"

enum {
  AY_DIGITS = 8,
  AY_LAST_ROUND = (1 << AY_DIGITS) - 1
};

/* Even plies find losses, and odd plies wins. */
typedef enum {
  AY_OUTCOME_LOSS,
  AY_OUTCOME_WIN
} AyOutcome;

/* It points into the memory of a solver or of a block. Its bits for illegal positions mean nothing. */
typedef struct {
  guint8 longest[2];   /* by AyOutcome: the last round that found one, or 0 */
  const AyPlane *lost; /* only if it has both outcomes */
  const AyPlane *digits[AY_DIGITS];
} AyRecord;

static inline int ay_round_of_ply(int ply) {
  return ply / 2 + 1;
}

static inline int ay_record_digit_count(const AyRecord *self) {
  const guint longest = self->longest[AY_OUTCOME_LOSS] | self->longest[AY_OUTCOME_WIN];
  return longest ? (int)g_bit_storage(longest) : 0;
}

static inline gboolean ay_record_mixed(const AyRecord *self) {
  return self->longest[AY_OUTCOME_LOSS] && self->longest[AY_OUTCOME_WIN];
}

/* Of the decided positions with the white king on that square, the lost ones. */
static inline AySquares ay_record_losses(const AyRecord *self, int white_king) {
  return ay_record_mixed(self)            ? self->lost->words[white_king]
         : self->longest[AY_OUTCOME_LOSS] ? G_MAXUINT64
                                          : 0;
}

static inline AyValue ay_record_value(const AyRecord *self, const int kings[2]) {
  int round = 0;
  for (int digit = 0; digit < ay_record_digit_count(self); digit++)
    round |= ay_plane_has(self->digits[digit], kings) << digit;
  if (!round)
    return ay_value_distance(AY_RESULT_DRAW, 0);
  if (ay_record_losses(self, kings[AY_SIDE_FIRST]) >> kings[AY_SIDE_SECOND] & 1)
    return ay_value_distance(AY_RESULT_LOSS, 2 * round - 2);
  return ay_value_distance(AY_RESULT_WIN, 2 * round - 1);
}

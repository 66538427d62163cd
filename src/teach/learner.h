/* How practice is going on one puzzle, kept with a class's progress. It rises after some successes in a row,
 * eases after misses, and brings a missed exercise back. */
#pragma once

#include "teach/progress.h"

/* What ay_practice_find() makes an exercise of. */
typedef struct {
  AyGrade grade;
  guint variant;
  guint32 seed;
  int fingerprint; /* of that exercise, or 0 while it is unknown */
  gboolean is_repeat;
} AyDrill;

AyGrade ay_learner_grade(AyProgress *progress, const AyPuzzle *puzzle);
void ay_learner_set_grade(AyProgress *progress, const AyPuzzle *puzzle, AyGrade grade);
/* How many were solved at the first try. */
int ay_learner_solved(AyProgress *progress, const AyPuzzle *puzzle);
/* A missed one if it is due, and else a new one with this variant and seed. */
AyDrill ay_learner_next(AyProgress *progress, const AyPuzzle *puzzle, guint variant, guint32 seed);
/* Whether an exercise with this fingerprint has been missed, and is still to come back. */
gboolean ay_learner_has_missed(AyProgress *progress, const AyPuzzle *puzzle, int fingerprint);
/* One that has been missed is no first try, even if a new seed has brought it. */
void ay_learner_record(AyProgress *progress, const AyPuzzle *puzzle, AyDrill drill, gboolean at_first_try);

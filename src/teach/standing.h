/* An attempt as a teacher and a pupil read it. */
#pragma once

#include "teach/result.h"

typedef enum {
  AY_STANDING_FIRST_TRY,
  AY_STANDING_HELPED, /* right at the first try, with help */
  AY_STANDING_LATER,
  AY_STANDING_WRONG,
  AY_STANDING_SHOWN,
  AY_STANDING_WRITTEN,
  AY_STANDING_NOT_DONE,
  AY_STANDING_OTHER_VERSION,
  AY_STANDING_COUNT
} AyStanding;

/* The attempt may be NULL, as ay_pupil_result_find() gives it. */
AyStanding ay_standing_of(const AyAttempt *attempt);
/* For programs, for a table's cell, and for people. */
const char *ay_standing_id(AyStanding standing);
const char *ay_standing_sign(AyStanding standing);
const char *ay_standing_words(AyStanding standing);

/* These two give NULL where there is none. */
char *ay_attempt_tell_answer(const AyAttempt *attempt, const AyLessonStep *step);
char *ay_attempt_tell_help(const AyAttempt *attempt);
/* Its standing, with the tries, the help and a first answer that is worth reading. */
char *ay_attempt_tell(const AyAttempt *attempt, const AyLessonStep *step);

/* Of the steps that count, those that were right at the first try without help. Sentences and extensions do
 * not count, nor do steps that the result's version of the lesson lacked. */
typedef struct {
  int right, out_of;
} AyScore;

AyScore ay_pupil_result_score(const AyPupilResult *result, const AyLesson *lesson);
/* The score, whether it is a retake, and a line for each step. */
char *ay_pupil_result_tell(const AyPupilResult *result, const AyLesson *lesson);

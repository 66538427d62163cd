/* What a pupil hands in: their attempt at each step of a lesson, as the text of docs/files.md. */
#pragma once

#include "teach/attempt.h"

#define AY_MAX_RESULTS 500
#define AY_MAX_RESULT_BYTES (2 << 20) /* of one text, however many it holds */
#define AY_RESULT_ENDING "txt"        /* which every mail program and learning platform lets through */

typedef struct {
  char *id, *basis;
  AyAttempt attempt;
} AyResultStep;

typedef struct {
  char *lesson_id, *title;
  char *name;
  char *pupil;   /* the same for all that one pupil hands in from one browser */
  int takes;     /* how often they began the lesson */
  GArray *steps; /* of AyResultStep, for those that ask something */
} AyPupilResult;

/* That of the progress's current class, which in a web page is one pupil. */
AyPupilResult *ay_pupil_result_of(AyProgress *progress, const AyLesson *lesson);
void ay_pupil_result_free(AyPupilResult *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyPupilResult, ay_pupil_result_free)
/* NULL if it was made with a version of the lesson that did not ask this. */
const AyAttempt *ay_pupil_result_find(const AyPupilResult *self, const AyLesson *lesson,
                                      const AyLessonStep *step);

char *ay_pupil_result_format(const AyPupilResult *self);
gboolean ay_pupil_result_recognise(const char *text);
/* Finds the results in a text, such as some pasted mails. Gives the text of each, without marks of quoting.
 */
GStrv ay_pupil_results_split(const char *text, GError **error);
/* Reads one of those. Its lines may have been wrapped. */
AyPupilResult *ay_pupil_result_parse(const char *text, GError **error);

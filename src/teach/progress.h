/* How far each class has got, in the format of docs/files.md. Whatever is stored about a step names it by its
 * id, with a digest of what it depended on, so it is never applied to something else. */
#pragma once

#include "teach/lesson.h"

typedef GKeyFile AyProgress;

AyProgress *ay_progress_new(void);
/* Replaces all of it, or nothing. It fails with AY_ERROR_NEWER for a later version's. */
gboolean ay_progress_load(AyProgress *self, const char *text, GError **error);

char *ay_progress_format(AyProgress *self);
/* Makes the changes that led from `before` to `after`, and leaves all else. So two logins that share a
 * home folder keep each other's progress. */
void ay_progress_merge(AyProgress *self, AyProgress *before, AyProgress *after);

/* Where a class is in a lesson. */
typedef struct {
  int step;   /* from 0 */
  char *link; /* what it has made of the step's position, or NULL */
  gboolean revealed;
} AyLessonPlace;

/* The caller frees the link. */
AyLessonPlace ay_progress_place(AyProgress *self, const AyLesson *lesson);
/* Only the step of that place. */
int ay_progress_step(AyProgress *self, const AyLesson *lesson);
void ay_progress_set_place(AyProgress *self, const AyLesson *lesson, AyLessonPlace place);
void ay_progress_finish(AyProgress *self, const AyLesson *lesson);

/* The keys that start so hold sets, to which several running apps may add. */
#define AY_VOTES_KEY "Votes."
/* A short name for a text, which may be NULL. */
char *ay_progress_digest(const char *text);

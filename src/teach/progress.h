/* How far each lesson has been taken, and a class's votes. docs/files.md describes the format. */
#pragma once

#include "teach/lesson.h"

typedef GKeyFile AyProgress;

AyProgress *ay_progress_new(void);
/* Replaces all of it, or nothing. */
gboolean ay_progress_load(AyProgress *self, const char *text, GError **error);

char *ay_progress_format(AyProgress *self);
/* Makes the changes that led from `before` to `after`, and leaves all else. So two logins that share a
 * home folder keep each other's progress. */
void ay_progress_merge(AyProgress *self, AyProgress *before, AyProgress *after);

/* Steps are counted from 0. */
int ay_progress_step(AyProgress *self, const AyLesson *lesson);
void ay_progress_set_step(AyProgress *self, const AyLesson *lesson, int step);
/* The link to where the learner has got in that step, or NULL; and whether its answer is out. */
char *ay_progress_position(AyProgress *self, const AyLesson *lesson, gboolean *revealed);
void ay_progress_set_position(AyProgress *self, const AyLesson *lesson, const char *link, gboolean revealed);
void ay_progress_finish(AyProgress *self, const AyLesson *lesson);

/* The guesses for a step, as an array of doubles: numbers, or choices counted from 1. */
GArray *ay_progress_votes(AyProgress *self, const AyLesson *lesson, int step);
void ay_progress_set_votes(AyProgress *self, const AyLesson *lesson, int step, const GArray *votes);

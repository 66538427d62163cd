/* What a pupil did with one step, until its answer was first shown. Nothing that they do later improves it.
 */
#pragma once

#include "teach/progress.h"

typedef enum {
  AY_ENDING_OPEN,
  AY_ENDING_RIGHT,
  AY_ENDING_WRONG, /* a guess */
  AY_ENDING_SHOWN, /* they asked for the solution */
  AY_ENDING_WRITTEN
} AyEnding;

typedef enum {
  AY_HELP_HINT = 1 << 0,
  AY_HELP_ANSWERS = 1 << 1, /* or Why */
  AY_HELP_UNDO = 1 << 2,
  AY_HELP_SOLUTION = 1 << 3 /* before a sentence was written */
} AyHelp;

/* In the order of their bits. */
extern const char *const ay_help_ids[];

typedef struct {
  AyEnding ending;
  int tries;
  AyHelp help;
  char *answer; /* the first: a number, a choice's number, a move, a link or a sentence; or NULL */
} AyAttempt;

void ay_attempt_clear(AyAttempt *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyAttempt, ay_attempt_clear)

/* The keys that these two use, with the answer last. */
extern const char *const ay_attempt_keys[];
void ay_attempt_write(const AyAttempt *self, GKeyFile *keys, const char *group);
/* A group that is missing is a step that was not done. */
gboolean ay_attempt_read(AyAttempt *self, GKeyFile *keys, const char *group, GError **error);

/* A digest of what the step asks. An attempt says nothing about a step with another. */
char *ay_attempt_basis(const AyLesson *lesson, const AyLessonStep *step);

/* A pupil's own are kept with their progress, as is how often they have begun the lesson. */
AyAttempt ay_attempt_recall(AyProgress *progress, const AyLesson *lesson, const AyLessonStep *step);
/* Takes in something that has just happened. */
void ay_attempt_note(AyProgress *progress, const AyLesson *lesson, const AyLessonStep *step,
                     const AyAttempt *event);
int ay_takes_count(AyProgress *progress, const AyLesson *lesson);
void ay_takes_add(AyProgress *progress, const AyLesson *lesson);

/* What the two kinds of run build on: one step being asked, judged and revealed. */
#pragma once

#include "play/run.h"
#include "teach/attempt.h"

typedef struct {
  /* The history on which a position of the step is shown. */
  AyHistory *(*history_for)(AyRun *self, const AyPosition *position);
  /* The learner has moved, or the phase has changed. */
  void (*advanced)(AyRun *self);
  /* An attempt has ended, or the answer was asked for. It may be NULL. */
  void (*attempted)(AyRun *self, gboolean right);
  /* The same in full, and each use of help. It may be NULL. */
  void (*log)(AyRun *self, const AyAttempt *event);
  /* How many hints in words the step has. */
  int (*count_hints)(const AyRun *self);
  /* Shows the one that has just been given. It may be NULL, since the card shows a step's own. */
  void (*show_hint)(AyRun *self);
  void (*go_on)(AyRun *self);
  /* Adds the title and the counter, and changes what else differs. */
  void (*add_words)(AyRun *self, AyRunWords *words);
  /* After a right move the board goes back, to show the value of every move. */
  gboolean reviews_moves;
  /* A wrong number does not end the step. */
  gboolean retries_numbers;
} AyRunKind;

struct AyRun {
  AyMachine machine;
  const AyRunKind *kind;
  const AyHost *host;
  AyFollower match, view;
  const AyLessonStep *step;
  guint serial;
  AyStepPhase phase;
  AyPosition *start;
  AyPosition *seen; /* any other position on the board is the learner's doing */
  char *feedback, *refutation;
  GHashTable *unsent; /* sentences, by their steps' ids */
  int hints_given;
  gboolean was_right, is_revealed;
  guint64 counted_key; /* of the wrong position that has cost a try already */
  AyTask *task;        /* the judge, or the search for an exercise */
  AyAlarm refuting;
};

void ay_run_init(AyRun *self, const AyRunKind *kind, const AyHost *host, const AyPuzzle *puzzle);
void ay_run_clear(AyRun *self);
AyMatch *ay_run_get_match(const AyRun *self);
/* The step must last until the next call. One without a link or a text is not set up. */
void ay_run_begin_step(AyRun *self, const AyLessonStep *step);
/* Takes up the step where the learner had got. */
void ay_run_restore(AyRun *self, const AyPosition *reached, gboolean revealed);
void ay_run_enter(AyRun *self, AyStepPhase phase, const char *feedback);
/* A history with the step's marks, if the position is its start. */
AyHistory *ay_run_new_history(const AyRun *self, const AyPosition *position, const char *label);

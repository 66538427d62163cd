/* A learner at work on one step after another, on a match of its own. play/lesson-run.h leads through a
 * lesson and play/practice-run.h sets exercises; this is what a front end needs of either. */
#pragma once

#include "play/view.h"

typedef struct AyRun AyRun;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyRun, ay_machine_unref)

enum {
  AY_RUN_TURNED = 1 << 0,  /* to another view, since the step is about another puzzle */
  AY_RUN_CHANGED = 1 << 1, /* the step, its phase or its words */
  AY_RUN_VOTED = 1 << 2,
  AY_RUN_PROGRESSED = 1 << 3 /* the progress needs storing */
};

typedef enum {
  AY_PHASE_PREPARING, /* an exercise is being looked for */
  AY_PHASE_ASKING,
  AY_PHASE_WRONG,    /* the task must be tried again */
  AY_PHASE_TOLD,     /* the step is over, or has nothing to ask */
  AY_PHASE_FINISHED, /* the lesson is over, and its summary is shown */
} AyStepPhase;

/* What its card says. Any may be NULL. */
typedef struct {
  char *title, *counter, *text, *hint, *feedback, *reveal;
  const char *next_label;
} AyRunWords;

void ay_run_words_clear(AyRunWords *words);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyRunWords, ay_run_words_clear)

AyView *ay_run_get_view(const AyRun *self);
/* The position that the step gives. */
const AyPosition *ay_run_get_start(const AyRun *self);
AyStepPhase ay_run_get_phase(const AyRun *self);
/* Whether the step still waits for its answer. */
gboolean ay_run_is_open(const AyRun *self);
gboolean ay_run_was_right(const AyRun *self);
/* Whether it is open, and going on would show its answer. Only an author can give a reason one. */
gboolean ay_run_can_show_answer(const AyRun *self);
/* It lasts until the serial number changes, which it does for each new step or exercise. */
const AyLessonStep *ay_run_get_step(const AyRun *self);
guint ay_run_get_serial(const AyRun *self);
AyRunWords ay_run_get_words(AyRun *self);

/* A number, or a choice from 1. */
void ay_run_guess(AyRun *self, double guess);
/* Reads a number as core/answer.h does, and guesses that. */
gboolean ay_run_guess_typed(AyRun *self, const char *typed, GError **error);
/* Answers a step that asks for a sentence. It refuses an empty one, and one that is too long. */
gboolean ay_run_explain(AyRun *self, const char *typed, GError **error);
/* What has been typed of that sentence waits while the learner looks at other steps. It may be NULL. */
const char *ay_run_get_unsent(const AyRun *self);
void ay_run_keep_unsent(AyRun *self, const char *typed);
/* Whether the step has a hint of its own that has not been given yet. A lesson's has at most one. An
 * exercise's give the idea, then the place, and then the move. */
gboolean ay_run_has_hint(const AyRun *self);
void ay_run_give_hint(AyRun *self);
/* Only an extension can be left without seeing its answer. */
gboolean ay_run_can_skip(const AyRun *self);
void ay_run_skip(AyRun *self);
/* Sets the step up again. */
void ay_run_retry(AyRun *self);
/* Reveals the answer if it is still open, and else goes on. */
gboolean ay_run_can_go_on(const AyRun *self);
void ay_run_next(AyRun *self);

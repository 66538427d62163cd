/* Leads through a lesson, or sets endless exercises, on a session of its own.
 *
 * Properties: "step" (notified when the step or its state changes); for its card, "title", "counter",
 * "text", "feedback", "reveal", "next-label", "fraction", "is-lesson", "can-retry", "can-hint" and "grade";
 * and "votes". The signal "progressed" says that it has changed the progress. */
#pragma once

#include "session/view.h"
#include "teach/progress.h"

#define AY_TYPE_LESSON_PLAYER (ay_lesson_player_get_type())
G_DECLARE_FINAL_TYPE(AyLessonPlayer, ay_lesson_player, AY, LESSON_PLAYER, GObject)

typedef enum {
  AY_PHASE_PREPARING, /* an exercise is being looked for */
  AY_PHASE_ASKING,
  AY_PHASE_WRONG,    /* the task must be tried again */
  AY_PHASE_TOLD,     /* the step is over, or has nothing to ask */
  AY_PHASE_FINISHED, /* the lesson is over, and its summary is shown */
} AyStepPhase;

/* The first gives NULL if the puzzle has none. `work` lists the documents that may hold notes on its steps.
 */
AyLessonPlayer *ay_lesson_player_new(const AyPuzzle *puzzle, AyProgress *progress, GListModel *work);
AyLessonPlayer *ay_lesson_player_new_for_practice(const AyPuzzle *puzzle, AyProgress *progress);

/* Takes a lesson, and goes to where it had got. A teacher's comes before the puzzle's own. */
void ay_lesson_player_open(AyLessonPlayer *self, AyLesson *lesson);

/* The property "view" changes when a step is about another puzzle. */
AyView *ay_lesson_player_get_view(AyLessonPlayer *self);
AyStepPhase ay_lesson_player_get_phase(AyLessonPlayer *self);
const AyLessonStep *ay_lesson_player_get_step(AyLessonPlayer *self);
gboolean ay_lesson_player_was_right(AyLessonPlayer *self);

/* NULL in practice. */
const AyLesson *ay_lesson_player_get_lesson(AyLessonPlayer *self);
/* The step's number from 0, or in practice how many were solved at the first try. */
int ay_lesson_player_get_count(AyLessonPlayer *self);
gboolean ay_lesson_player_can_go_back(AyLessonPlayer *self);

void ay_lesson_player_back(AyLessonPlayer *self);
/* Steps count from 0. */
void ay_lesson_player_go_to(AyLessonPlayer *self, int step);
/* Those of its page, as AyLesson. */
const GPtrArray *ay_lesson_player_get_lessons(AyLessonPlayer *self);
/* Goes to where another of them had got. */
void ay_lesson_player_choose(AyLessonPlayer *self, guint lesson);
/* Reveals the answer if it is still open, and else goes on. */
void ay_lesson_player_next(AyLessonPlayer *self);
/* Sets the step up again. */
void ay_lesson_player_retry(AyLessonPlayer *self);
/* Goes to the step that the progress names, and to where the learner had got in it. */
void ay_lesson_player_resume(AyLessonPlayer *self);
void ay_lesson_player_guess(AyLessonPlayer *self, double guess);
/* In practice it gives the idea, then the place, and then the move. FALSE if it has no hint to give. */
gboolean ay_lesson_player_hint(AyLessonPlayer *self);

/* The class's guesses for this step, as an array of doubles. */
GArray *ay_lesson_player_get_votes(AyLessonPlayer *self);
/* Adds a vote, or takes one away. */
void ay_lesson_player_vote(AyLessonPlayer *self, double guess, gboolean add);
/* The moves that can be voted on: a vote is a place in this list, from 1. It is empty unless the step asks
 * for a move. */
GPtrArray *ay_lesson_player_list_moves(AyLessonPlayer *self);

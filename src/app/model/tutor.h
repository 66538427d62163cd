/* Leads through a lesson, or sets endless exercises, on a session of its own. It emits "changed". */
#pragma once

#include "app/model/view.h"
#include "teach/progress.h"

#define AY_TYPE_TUTOR (ay_tutor_get_type())
G_DECLARE_FINAL_TYPE(AyTutor, ay_tutor, AY, TUTOR, GObject)

typedef enum {
  AY_TUTOR_PREPARING, /* an exercise is being looked for */
  AY_TUTOR_ASKING,
  AY_TUTOR_WRONG, /* the task must be tried again */
  AY_TUTOR_TOLD,  /* the step is over, or has nothing to ask */
} AyTutorState;

/* These give NULL if the puzzle has none. */
AyTutor *ay_tutor_new_for_lessons(const AyPuzzle *puzzle, AyProgress *progress);
AyTutor *ay_tutor_new_for_practice(const AyPuzzle *puzzle);

AyView *ay_tutor_view(AyTutor *self);
AyTutorState ay_tutor_state(AyTutor *self);
const AyLessonStep *ay_tutor_step(AyTutor *self);
/* What it says to the learner's answer, or NULL. */
const char *ay_tutor_feedback(AyTutor *self);
gboolean ay_tutor_was_right(AyTutor *self);

/* NULL in practice. */
const AyLesson *ay_tutor_lesson(AyTutor *self);
/* The step's number from 0, or in practice how many were solved at the first try. */
int ay_tutor_count(AyTutor *self);
/* The lesson that Next leads to from the last step, which is the first after the last. */
const AyLesson *ay_tutor_next_lesson(AyTutor *self);
gboolean ay_tutor_can_go_back(AyTutor *self);
AyGrade ay_tutor_grade(AyTutor *self);
void ay_tutor_set_grade(AyTutor *self, AyGrade grade);

void ay_tutor_back(AyTutor *self);
/* Reveals the answer if it is still open, and else goes on. */
void ay_tutor_next(AyTutor *self);
/* Sets the step up again. */
void ay_tutor_retry(AyTutor *self);
/* Goes to the step that the progress names. */
void ay_tutor_resume(AyTutor *self);
void ay_tutor_guess(AyTutor *self, double guess);

/* The class's guesses for this step, as an array of doubles. */
GArray *ay_tutor_votes(AyTutor *self);
/* Adds a vote, or takes one away. */
void ay_tutor_vote(AyTutor *self, double guess, gboolean add);

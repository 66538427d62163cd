/* Leads through the lessons of one page, and keeps a class's place and votes. */
#pragma once

#include "play/run.h"
#include "teach/progress.h"

typedef struct AyLessonRun AyLessonRun;

/* Lists the histories in which the user may have typed something about a step. It adds no references. */
typedef GPtrArray *(*AyListNoted)(gpointer data);

/* NULL if the puzzle has no lesson. It goes to where the class had got. `list_noted` may be NULL. */
AyLessonRun *ay_lesson_run_new(const AyHost *host, const AyPuzzle *puzzle, AyProgress *progress,
                               AyListNoted list_noted, gpointer data);
/* Takes a lesson as one pupil's homework. It offers no other, and keeps the attempts of teach/attempt.h. */
AyLessonRun *ay_lesson_run_new_homework(const AyHost *host, AyLesson *lesson, AyProgress *progress);
/* NULL if the run is NULL, or of another kind. */
AyLessonRun *ay_run_as_lesson(AyRun *run);

static inline AyRun *ay_lesson_run_base(AyLessonRun *self) {
  return (AyRun *)self;
}

const AyLesson *ay_lesson_run_get_lesson(const AyLessonRun *self);
/* Those of its page, as AyLesson. A teacher's comes before the puzzle's own. */
const GPtrArray *ay_lesson_run_get_lessons(const AyLessonRun *self);
/* Steps count from 0. */
int ay_lesson_run_get_index(const AyLessonRun *self);

/* Takes a lesson, and goes to where the class had got. */
void ay_lesson_run_open(AyLessonRun *self, AyLesson *lesson);
/* Takes a teacher's lesson, and tries it from a step on. The class's place and votes stay as they are. */
void ay_lesson_run_try(AyLessonRun *self, AyLesson *lesson, int step);
gboolean ay_lesson_run_is_trial(const AyLessonRun *self);
/* Takes a later version of the teacher's lesson, or with NULL lets go of that. */
void ay_lesson_run_replace_own(AyLessonRun *self, AyLesson *lesson);
/* Ends a trial, and goes to where the class has got. */
void ay_lesson_run_resume(AyLessonRun *self);
/* The same for another of its lessons. */
void ay_lesson_run_choose(AyLessonRun *self, guint lesson);
void ay_lesson_run_go_to(AyLessonRun *self, int step);
void ay_lesson_run_start_again(AyLessonRun *self);
/* Whether the step waits for an answer that the homework has already. Then it can be passed over. */
gboolean ay_lesson_run_is_repeating(const AyLessonRun *self);
void ay_lesson_run_pass_over(AyLessonRun *self);
gboolean ay_lesson_run_can_go_back(const AyLessonRun *self);
void ay_lesson_run_back(AyLessonRun *self);

/* The class's votes on this step, as teach/votes.h gives them. */
GArray *ay_lesson_run_get_votes(const AyLessonRun *self);
/* Adds a vote, or takes one away. */
void ay_lesson_run_vote(AyLessonRun *self, double vote, gboolean add);
/* Plays the move with the most votes; of a tie, the one that got there first. */
void ay_lesson_run_play_favourite(AyLessonRun *self);

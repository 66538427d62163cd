/* Lessons, read from the data that docs/lessons.md describes. A built-in one's texts are translated already.
 */
#pragma once

#include "core/position.h"

#define AY_MAX_CHOICES 4
#define AY_MAX_STEPS 500
#define AY_MAX_STEP_CHARACTERS 4000
#define AY_MAX_SENTENCE 600  /* characters that a learner may write */
#define AY_OWN_LESSON "own-" /* starts the id of a teacher's lesson */
#define AY_LESSON_ENDING "lesson"

/* Stored progress depends on these numbers, so a new kind goes last. */
typedef enum {
  AY_ASK_NOTHING,
  AY_ASK_CHOICE,
  AY_ASK_NUMBER,
  AY_ASK_MOVE,
  AY_ASK_WIN,
  AY_ASK_SETUP,
  AY_ASK_EXPLAIN,
} AyAsk;

/* A part of a lesson's file as it was read. See teach/lesson-section.h. */
typedef struct AySection AySection;

/* What a step asked before it became another kind, kept for when it is changed back. */
typedef struct {
  char *choices[AY_MAX_CHOICES + 1];
  int right_choice;
  double number;
} AySpareAnswers;

typedef struct {
  AyAsk ask;
  char *link; /* NULL for text alone, or for a question without a picture */
  char *text, *notes, *hint;
  gboolean is_optional; /* an extension, which can be skipped and is not scored */
  AyShow show;
  char *choices[AY_MAX_CHOICES + 1]; /* ends with NULL */
  char *feedback[AY_MAX_CHOICES];    /* for whoever chose that choice; any may be NULL */
  double answer;                     /* a number, or a choice counted from 1 */
  char *spelt_answer;                /* such as "9/25". It counts only while it means `answer` */
  double tolerance;
  char *unit;
  char *goal, *solution;
  char *reveal, *reveal_link;
  AyShow reveal_show;
  char *expect;
  char *id;    /* unique in its lesson, and kept when steps move, so that votes follow it */
  char *marks; /* as draw/marks.h reads them */
  char *reveal_marks;
  char *answer_is; /* the name, as conditions know it, of the figure that a number's answer is */
  int why_step;    /* the step of the reason on which Why opens, from 0 */
  AySpareAnswers spare;
  char *heading;      /* in the file; NULL is "Step" and its number */
  AySection *section; /* NULL unless it was read */
} AyLessonStep;

typedef struct {
  char *id; /* under which its progress is kept */
  gboolean is_built_in;
  char *title, *aim, *needs;
  int minutes;
  AyLessonStep *steps;
  int count;
  AySection *section;
} AyLesson;

void ay_lesson_step_clear(AyLessonStep *step);
AyLessonStep ay_lesson_step_copy(const AyLessonStep *step);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyLessonStep, ay_lesson_step_clear)
gboolean ay_lesson_check_words(const char *key, const char *words, GError **error);
/* Refuses a step that would keep its lesson from opening again. */
gboolean ay_lesson_step_check_limits(const AyLessonStep *step, GError **error);

/* It has one step, which it takes. */
AyLesson *ay_lesson_new(const char *title, AyLessonStep first, GError **error);
AyLesson *ay_lesson_copy(const AyLesson *self);
/* Makes it a teacher's own, with progress and votes apart from those of the lesson that it was. */
void ay_lesson_make_own(AyLesson *self);
/* Takes the step, and gives it a new id. It fails past a limit. */
gboolean ay_lesson_insert(AyLesson *self, int index, AyLessonStep step, GError **error);
void ay_lesson_remove(AyLesson *self, int index);
void ay_lesson_move(AyLesson *self, int from, int to);
void ay_lesson_free(AyLesson *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyLesson, ay_lesson_free)

gboolean ay_lesson_recognise(const char *text);
/* Reads a lesson, and makes sure that each step can be shown. `built_in_id` is NULL for a teacher's own. An
 * error names the step. */
AyLesson *ay_lesson_parse(const char *text, const char *built_in_id, GError **error);
/* The text that it was read from, with only those lines changed whose meaning has. */
char *ay_lesson_format(const AyLesson *self);

/* "Step 3 of 7", and whether it is an extension. */
char *ay_lesson_tell_place(const AyLesson *self, int step);
/* These put the step's number before some words, and before an error's message. */
char *ay_lesson_tell_of_step(const AyLesson *self, int step, const char *words);
void ay_lesson_blame(GError **error, int step);
/* For long work on one step after another. Both fail if the job has stopped; the second reports progress. */
gboolean ay_lesson_check_time(int step, const AyJob *job, GError **error);
gboolean ay_lesson_reach_step(const AyLesson *self, int step, const AyJob *job, GError **error);

/* NULL if no built-in lesson has this id. */
AyLesson *ay_lesson_load(const char *id);
/* A puzzle's lessons in order, and then those of several puzzles that begin with it. */
GPtrArray *ay_lessons_load(const AyPuzzle *puzzle);
/* Its first position, or without any the first puzzle's opening. It is followed on that puzzle's page. */
AyPosition *ay_lesson_cover(const AyLesson *self);
const AyPuzzle *ay_lesson_puzzle(const AyLesson *self);
/* The position on which it opens, and its puzzle. Both are NULL if it has none. */
const AyPuzzle *ay_lesson_step_puzzle(const AyLessonStep *step);
AyPosition *ay_lesson_step_position(const AyLessonStep *step);
/* What is drawn over its answer: its own marks, and the question's if the position is the same; or NULL. */
char *ay_lesson_step_answer_marks(const AyLessonStep *step, const AyPosition *shown);
/* The answer as its author spelt it, unless that is a plain number; else NULL. */
const char *ay_lesson_step_spelt_answer(const AyLessonStep *step);
/* For the screen: that spelling, or else so many digits. */
char *ay_lesson_step_format_answer(const AyLessonStep *step, int digits);
/* A choice's words, or a number with the step's unit. */
char *ay_lesson_step_tell_guess(const AyLessonStep *step, double guess);
gboolean ay_lesson_step_is_guess(const AyLessonStep *step);
/* Whether it is answered on the board. */
gboolean ay_ask_is_task(AyAsk ask);
gboolean ay_lesson_step_accepts(const AyLessonStep *step, double guess);

/* The results that a class has handed in for one lesson. It lives in memory only, since it holds names. */
#pragma once

#include "teach/standing.h"

typedef struct {
  AyPupilResult *result;
  char *label; /* the name, with a number if an earlier pupil has it too */
  char *folded_name;
} AyMarkRow;

typedef struct {
  AyLesson *lesson;
  GPtrArray *rows;    /* of AyMarkRow, by name */
  GPtrArray *remarks; /* a sentence for each result that was left out, or needs a look */
} AyMarkbook;

/* Takes the lesson. */
AyMarkbook *ay_markbook_new(AyLesson *lesson);
void ay_markbook_free(AyMarkbook *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyMarkbook, ay_markbook_free)

/* Adds each result in a text. `source` names the text in remarks. */
void ay_markbook_add(AyMarkbook *self, const char *source, const char *text);
void ay_markbook_leave_out(AyMarkbook *self, const char *source, const char *cause);

const AyAttempt *ay_markbook_get(const AyMarkbook *self, guint row, int step);
/* What the signs in its table mean. */
char *ay_markbook_tell_signs(const AyMarkbook *self);
/* A step's number and question, on one line. */
char *ay_markbook_tell_question(const AyMarkbook *self, int step);
/* How the class did, as in "right at the first try: 12 · wrong: 3". */
char *ay_markbook_tell_step(const AyMarkbook *self, int step);

/* Its commonest wrong first answers, or NULL. */
char *ay_markbook_tell_wrong(const AyMarkbook *self, int step);

typedef struct {
  char *answer; /* in words */
  int count;
  gboolean follows_model; /* it was written after the model answer had been seen */
} AyTally;

/* A sentence, with how often and when it was written. */
char *ay_tally_tell(const AyTally *sentence);
/* Of AyTally, in an order that tells nothing of who wrote them. It is empty unless the step asks for a
 * sentence. */
GArray *ay_markbook_list_sentences(const AyMarkbook *self, int step);

/* A row for each pupil, with four columns for each step that asks something. */
GBytes *ay_markbook_to_csv(const AyMarkbook *self);

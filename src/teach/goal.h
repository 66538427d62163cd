/* A set-up task's goal as a teacher chooses it: parts in words, from what the puzzle offers. It is read from
 * the step's conditions and written back as such, and a part that is left alone keeps its spelling. */
#pragma once

#include "teach/lesson.h"

typedef enum {
  AY_GOAL_STATEMENT, /* complete in itself, such as "Blue wins" */
  AY_GOAL_NUMBER,    /* needs a relation and a number */
  AY_GOAL_TEXT,      /* needs the text of a parameter */
} AyGoalKind;

typedef enum {
  AY_GOAL_AT_LEAST,
  AY_GOAL_MORE_THAN,
  AY_GOAL_AT_MOST,
  AY_GOAL_LESS_THAN,
  AY_GOAL_EXACTLY,
  AY_GOAL_ABOUT,
  AY_GOAL_OTHER_THAN,
  AY_GOAL_RELATION_COUNT
} AyGoalRelation;

/* What a part can be about. */
typedef struct {
  char *words;
  AyGoalKind kind;
  const char *unit; /* of a number, or NULL */
  /* What a part starts with, in the terms of conditions. A statement has no name, and is all in its value. */
  const char *name;
  AyGoalRelation relation;
  char *value;
} AyGoalSubject;

typedef struct {
  guint subject;
  AyGoalRelation relation;
  char *value;
  char *spelling; /* the condition as it was read; NULL once it has been changed */
} AyGoalPart;

typedef struct AyGoal AyGoal;

/* A condition for which there are no words becomes a statement that shows it as it is. */
AyGoal *ay_goal_new(const AyLessonStep *step);
void ay_goal_free(AyGoal *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyGoal, ay_goal_free)
/* As conditions. */
char *ay_goal_format(const AyGoal *self);

guint ay_goal_count_subjects(const AyGoal *self);
const AyGoalSubject *ay_goal_get_subject(const AyGoal *self, guint subject);
guint ay_goal_count_parts(const AyGoal *self);
const AyGoalPart *ay_goal_get_part(const AyGoal *self, guint part);
const char *ay_goal_relation_words(AyGoalRelation relation);
/* A part's number or text, as a field shows it. */
char *ay_goal_show_value(const AyGoal *self, guint part);

void ay_goal_add_part(AyGoal *self, guint subject);
void ay_goal_remove_part(AyGoal *self, guint part);
void ay_goal_set_subject(AyGoal *self, guint part, guint subject);
void ay_goal_set_relation(AyGoal *self, guint part, AyGoalRelation relation);
/* Takes what was typed, in the user's locale and in any fitting unit. An error changes nothing. */
gboolean ay_goal_set_value(AyGoal *self, guint part, const char *typed, GError **error);

/* The conditions that tell a set-up task's solution from its start. */
char *ay_goal_suggest(const AyLessonStep *step);

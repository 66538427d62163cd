/* A class's votes on a step. Here a vote is a number: a guess, or a place from 1 among the choices or the
 * position's moves. What is stored is the answer itself, so a vote never moves to another. */
#pragma once

#include "teach/progress.h"

/* The moves that can be voted on. There are none unless the step asks for a move. */
GPtrArray *ay_votes_list_moves(const AyLessonStep *step);

/* An array of doubles, oldest first. Steps count from 0, and are those of a lesson that was read. */
GArray *ay_votes_get(AyProgress *progress, const AyLesson *lesson, int step);
/* Votes with the same `name` are one, whichever app stored them. With NULL it gets a name of its own. */
void ay_votes_add(AyProgress *progress, const AyLesson *lesson, int step, double vote, const char *name);
/* Takes back the latest vote for this answer. */
void ay_votes_remove(AyProgress *progress, const AyLesson *lesson, int step, double vote);

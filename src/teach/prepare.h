/* Solves a lesson ahead of the class. Only tables take long, and only they outlast the program. */
#pragma once

#include "core/job.h"
#include "teach/lesson.h"

/* Whether any of its steps is about a game that builds tables. */
gboolean ay_lesson_needs_tables(const AyLesson *self);
/* Builds those for each step's answers and reason, and for best play from there to the end. A job that stops
 * is an error, which names the step like any other. */
gboolean ay_lesson_prepare(const AyLesson *self, const AyJob *job, GError **error);

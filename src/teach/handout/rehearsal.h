/* Goes through a lesson as pupils will, where a puzzle's solver is slow, so that the job's notebook gets the
 * values that they will need. */
#pragma once

#include "teach/lesson.h"

/* Blocks. An error names the step. */
gboolean ay_lesson_rehearse(const AyLesson *self, const AyJob *job, GError **error);

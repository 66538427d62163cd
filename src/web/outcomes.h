/* How a pupil did on each step of a page's lesson. The first outcome stays, also after Start Again. */
#pragma once

#include "play/run.h"
#include "teach/progress.h"

/* Looks at the run, after any change. */
void ay_outcomes_note(AyProgress *progress, const AyLesson *lesson, AyRun *run);
/* For the pupil to pass on. */
char *ay_outcomes_tell(AyProgress *progress, const AyLesson *lesson, const char *name);

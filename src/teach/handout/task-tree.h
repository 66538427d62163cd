/* The tree of a task's moves and replies. */
#pragma once

#include "teach/handout/plan.h"

GPtrArray *ay_plan_views_new(void);
/* Takes the caption. */
AyPlanView *ay_plan_views_add(GPtrArray *views, AyPicture picture, char *caption);
/* Fills `views`, which is empty. It stays so if the task is no matter of listed moves, or is too large. */
void ay_plan_play_out(const AyLessonStep *step, const AyPosition *start, const AyJob *job, GPtrArray *views);

/* What slides and paper both say about a lesson's step. */
#pragma once

#include "teach/handout/plan.h"
#include "teach/handout/prose.h"

const char *ay_step_question(const AyPlanStep *step);
/* Each of these adds to the prose, in `size` and smaller. Choices that are `answered` have the right one
 * ticked, and their feedback. */
void ay_step_add_choices(AyProse *prose, const AyPlanStep *planned, gboolean answered, double size);
/* The choices as answered, the solution and the author's explanation. */
void ay_step_add_answer(AyProse *prose, const AyPlanStep *planned, double size);

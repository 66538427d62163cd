/* A plan in sentences. For people a link is a patch. */
#pragma once

#include "core/plan.h"

/* The pictures of its steps, apart from a puzzle's own. Their subject is the index of a node. */
typedef enum {
  AY_PLAN_PICTURE_LINK = 100,
  AY_PLAN_PICTURE_WAY
} AyPlanPicture;

/* For a stand with AY_IDEA_PLAN. */
void ay_plan_tell(const AyPlanGame *game, const AyPosition *position, AyAnalysis *analysis);
/* NULL unless `before` has a plan. */
char *ay_plan_tell_answer(const AyPlanGame *game, const AyPosition *position, const AyStand *before,
                          const AyAnalysis *analysis);
/* The node whose children a step shows: the plan itself, a link or a way. NULL if there is no plan. */
const AyPlanNode *ay_plan_shown_node(const AyAnalysis *analysis, const AyReasonStep *step);

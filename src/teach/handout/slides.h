/* A lesson as slides: one for each question, for its hint, and for its answer. */
#pragma once

#include "teach/handout/plan.h"

/* Blocks while it draws, and fails if the job stops. */
GBytes *ay_slides_to_pdf(const AyPlan *plan, const AyJob *job, GError **error);

/* A lesson as PDF files for the teacher. */
#pragma once

#include "teach/handout/paper.h"
#include "teach/handout/plan.h"

/* A slide for each question, and one for each answer. */
GBytes *ay_slides_to_pdf(const AyPlan *plan);
/* Each step with its answer and the teacher's notes. */
GBytes *ay_notes_to_pdf(const AyPlan *plan, AyPaper paper);

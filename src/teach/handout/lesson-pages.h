/* A lesson on paper, in black and white. */
#pragma once

#include "teach/handout/paper.h"
#include "teach/handout/plan.h"

typedef enum {
  AY_PAGES_SHEET, /* the pupil's: each step with room to answer, and the hints at the end */
  AY_PAGES_KEY,   /* each step with its answer */
  AY_PAGES_NOTES  /* the key, with the lesson's aim and the teacher's notes */
} AyLessonPages;

/* Blocks while it draws, and fails if the job stops. */
GBytes *ay_lesson_pages_to_pdf(const AyPlan *plan, AyLessonPages kind, AyPaper paper, const AyJob *job,
                               GError **error);

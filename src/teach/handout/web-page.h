/* A lesson as one HTML file for pupils. It is drawn picture by picture, so that a window can go on meanwhile.
 */
#pragma once

#include "teach/handout/plan.h"

typedef struct AyWebPage AyWebPage;

/* The plan must outlast it. */
AyWebPage *ay_web_page_new(const AyPlan *plan);
void ay_web_page_free(AyWebPage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyWebPage, ay_web_page_free)

/* Draws one more picture, and returns the fraction that is done. */
double ay_web_page_advance(AyWebPage *self);
/* Draws what is left. */
GBytes *ay_web_page_finish(AyWebPage *self);

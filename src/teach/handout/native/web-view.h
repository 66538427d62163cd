/* One view of a web page, as its script reads it: see the types in data/web/types.js. */
#pragma once

#include "teach/handout/native/svg-store.h"
#include "teach/handout/plan.h"

/* Draws the picture into the store, and fills in the object. */
void ay_web_view_fill(JsonObject *object, const AyPlanView *view, AySvgStore *store);
/* Sets a member, unless the text is NULL or empty. */
void ay_web_set_text(JsonObject *object, const char *name, const char *text);

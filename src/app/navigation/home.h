/* The home page: a card for each puzzle, grouped by idea, and then the user's work. */
#pragma once

#include "session/workspace.h"

#include <adwaita.h>

#define AY_TYPE_HOME (ay_home_get_type())
G_DECLARE_FINAL_TYPE(AyHome, ay_home, AY, HOME, AdwBin)

void ay_home_set_workspace(AyHome *self, AyWorkspace *workspace);
/* Call it when the page is shown and left. It builds its cards only when they are first needed. */
void ay_home_set_active(AyHome *self, gboolean active);

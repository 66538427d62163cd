/* A page's players, examples, parameters and experiments, made from the puzzle's tables. */
#pragma once

#include "play/view.h"

#include <adwaita.h>

#define AY_TYPE_SETUP (ay_setup_get_type())
G_DECLARE_FINAL_TYPE(AySetup, ay_setup, AY, SETUP, GtkBox)

/* A lesson chooses its own players and examples. */
void ay_setup_set_view(AySetup *self, AyView *view, gboolean in_lesson);

/* The list of puzzles, by group, each with its thumbnail. Selecting a row goes to its page; it emits
 * "activated" when the user is done choosing. */
#pragma once

#include "core/puzzle.h"

#include <adwaita.h>

#define AY_TYPE_SIDEBAR (ay_sidebar_get_type())
G_DECLARE_FINAL_TYPE(AySidebar, ay_sidebar, AY, SIDEBAR, AdwBin)

void ay_sidebar_select(AySidebar *self, const AyPuzzle *puzzle);

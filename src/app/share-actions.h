/* The actions of the Share menu, for a window with the property "view". */
#pragma once

#include "core/puzzle.h"

#include <adwaita.h>

void ay_share_actions_add(GtkApplicationWindow *window);
/* Lists the puzzle's own formats in a menu. */
void ay_share_actions_list_formats(GMenu *menu, const AyPuzzle *puzzle);

/* Menus whose items come from data. */
#pragma once

#include "session/lesson-player.h"

/* Each item names the action with a puzzle's id. */
GMenuModel *ay_menu_of_puzzles(const char *action);
/* The lesson's steps, and then the other lessons of its page. */
GMenu *ay_menu_of_steps(AyLessonPlayer *player);
/* Adds an item whose label is a user's text. */
void ay_menu_add_plain(GMenu *menu, const char *text, const char *action, GVariant *target);

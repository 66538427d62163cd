/* Menus that are built from data, or only when they are needed. */
#pragma once

#include "play/lesson-run.h"

#include <gtk/gtk.h>

/* Each item names the action with a puzzle's id. */
GMenuModel *ay_menu_of_puzzles(const char *action);
/* The lesson's steps, and then the other lessons of its page. */
GMenu *ay_menu_of_steps(const AyLessonRun *run);
/* Adds an item whose label is a user's text. */
void ay_menu_add_plain(GMenu *menu, const char *text, const char *action, GVariant *target);
/* Gives the button its menu when it is first opened. Building menus beforehand slows the start down. */
void ay_menu_attach_lazily(GtkMenuButton *button, GMenu *menu);

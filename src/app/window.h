/* The main window: the home page, or the list of puzzles beside one page of the workspace. */
#pragma once

#include "session/workspace.h"

#include <adwaita.h>

#define AY_TYPE_WINDOW (ay_window_get_type())
G_DECLARE_FINAL_TYPE(AyWindow, ay_window, AY, WINDOW, AdwApplicationWindow)

/* The workspace need not be loaded until the window is presented, or opens something. */
AyWindow *ay_window_new(GtkApplication *application, AyWorkspace *workspace, GSettings *settings);
/* Shows the page that was open last, unless one is shown already, and brings the window forward. */
void ay_window_present(AyWindow *self);
/* Opens a link, or a file given by its path or URI. What cannot be opened is reported and changes nothing. */
void ay_window_open(AyWindow *self, const char *link_or_file);
/* Leaves Present, whose window would hide a question from this one. */
void ay_window_stop_presenting(AyWindow *self);

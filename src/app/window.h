/* The main window: the list of puzzles, and one page of the shelf. */
#pragma once

#include "app/model/shelf.h"

#include <adwaita.h>

#define AY_TYPE_WINDOW (ay_window_get_type())
G_DECLARE_FINAL_TYPE(AyWindow, ay_window, AY, WINDOW, AdwApplicationWindow)

/* It shows no page until it is told to. */
AyWindow *ay_window_new(GtkApplication *application, AyShelf *shelf, GSettings *settings);
/* Shows the page that was open last, unless one is shown already, and brings the window forward. */
void ay_window_present(AyWindow *self);
/* Opens a link, or a file given by its path or URI. What cannot be opened is reported and changes nothing. */
void ay_window_open(AyWindow *self, const char *link_or_file);

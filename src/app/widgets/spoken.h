/* What widgets tell a screen reader beyond their own names. */
#pragma once

#include <gtk/gtk.h>

/* The visible labels in a widget, a line each, without legends and controls. */
char *ay_spoken_text(gpointer widget);
/* Has a toggle button with the role of a radio button say whether it is the chosen one. */
void ay_spoken_track_choice(GtkToggleButton *button);

/* What widgets tell a screen reader beyond their own names. */
#pragma once

#include <gtk/gtk.h>

/* The visible labels in a widget, a line each, without legends and controls. */
char *ay_spoken_text(gpointer widget);
/* Has a toggle button with the role of a radio button say whether it is the chosen one. */
void ay_spoken_track_choice(GtkToggleButton *button);
/* Has the focus that a new window opens with be spoken. */
void ay_spoken_greet(GtkWindow *window);
/* The same for the first window, which a screen reader ignores until the app has registered with it. */
void ay_spoken_greet_late(GtkWindow *window);
/* Leads a screen reader back to the focus, which a list's new selection has drawn it away from. */
void ay_spoken_refocus(GtkWindow *window);

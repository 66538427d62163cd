/* Has a screen reader speak. GTK can announce from 4.14; the rest makes up for events that Orca misses. */
#pragma once

#include <gtk/gtk.h>

/* It is heard only if the widget's window is the one in use. */
void ay_announce(GtkWidget *widget, const char *text);
/* Sets the description of a widget that takes the focus, so that it outlasts announcements. */
void ay_describe(gpointer widget, const char *text);
/* Leads a screen reader back to the focus, which a list's new selection has drawn it away from. */
void ay_announce_focus(GtkWindow *window);
/* Call it once for each new window, so that the focus that it opens with is spoken. */
void ay_announce_window(GtkWindow *window);
/* Names the app's only window once it is showing: a screen reader ignores it until GTK has registered it. */
void ay_announce_arrival(GtkWindow *window);

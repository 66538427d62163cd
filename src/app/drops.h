/* Files and text that are dropped on a window, or pasted into it. */
#pragma once

#include <gtk/gtk.h>

/* It is given either a list of GFile that is not empty, or a text. */
typedef void (*AyReceive)(gpointer receiver, GSList *files, const char *text);

/* The receiver is an object, and hears of nothing once it is gone. */
void ay_receive_drops(GtkWidget *window, AyReceive receive, gpointer receiver);
void ay_receive_paste(GtkWidget *window, AyReceive receive, gpointer receiver);

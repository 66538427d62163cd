/* Turns GTK's events on a widget into a board's. */
#pragma once

#include "play/board.h"

#include <gtk/gtk.h>

/* They go to whichever board `target` follows at the time, if any. It must last as long as the widget. */
void ay_forward_input(GtkWidget *widget, AyFollower *target);

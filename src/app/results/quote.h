/* One pupil's sentence on the projector, without their name. */
#pragma once

#include <gtk/gtk.h>

void ay_show_quote(GtkWindow *parent, GSettings *settings, const char *question, const char *sentence);

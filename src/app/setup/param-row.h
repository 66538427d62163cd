/* The widgets that edit one parameter, made from its entry in a table. */
#pragma once

#include "play/param-editor.h"

#include <gtk/gtk.h>

/* Appends rows for the parameter to a list box. `title` replaces its label, or is NULL. */
void ay_param_rows_add(GtkListBox *list, const AyParamSpec *spec, const char *title, AyParamApply apply,
                       gpointer owner);
/* Tabs for a choice, or else a wide field. */
GtkWidget *ay_param_bar_new(const AyParamSpec *spec, AyParamApply apply, gpointer owner);
/* Shows these values in all such children of a container. Returns whether any of them is visible. */
gboolean ay_param_rows_update(gpointer container, const AyParams *params);

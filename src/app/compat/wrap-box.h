/* Lays its children out in centred rows that wrap: with AdwWrapLayout, where libadwaita has it. Add one with
 * gtk_widget_set_parent(). */
#pragma once

#include <adwaita.h>

#define AY_TYPE_WRAP_BOX (ay_wrap_box_get_type())
G_DECLARE_FINAL_TYPE(AyWrapBox, ay_wrap_box, AY, WRAP_BOX, GtkWidget)

/* Empties a wrap box, a box or a list box; GTK has a call for the last only from 4.12. */
void ay_remove_children(gpointer container);

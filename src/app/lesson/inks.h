/* A button for each ink of the pen. They work through the action "view.ink". */
#pragma once

#include <gtk/gtk.h>

#define AY_TYPE_INKS (ay_inks_get_type())
G_DECLARE_FINAL_TYPE(AyInks, ay_inks, AY, INKS, GtkBox)

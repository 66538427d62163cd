/* Lays its children out in centred rows that wrap. Add one with gtk_widget_set_parent(). */
#pragma once

#include <gtk/gtk.h>

#define AY_TYPE_WRAP (ay_wrap_get_type())
G_DECLARE_FINAL_TYPE(AyWrap, ay_wrap, AY, WRAP, GtkWidget)

GtkWidget *ay_wrap_new(void);

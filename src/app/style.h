/* The look of the widgets, which take their colours from the scenes' palettes. */
#pragma once

#include "draw/frame.h"

#include <adwaita.h>

void ay_style_install(void);
/* The palette that suits the system's settings. */
AyPalette ay_style_palette(void);
/* A frame for drawing on a widget, with the least text size that the system and the window ask for. */
AyFrame ay_style_frame(GtkWidget *widget, cairo_t *cr);
/* The same for a scene, whose text is large only as far as the scene is. */
AyFrame ay_style_scene_frame(GtkWidget *widget);
/* 2 where the system asks for text of double the size, and never below 1. */
double ay_style_text_scale(GtkWidget *widget);
/* Redraws the widget when the palette changes. */
void ay_style_track(GtkWidget *widget);
/* Sizes the text of windows with the class "present" for a screen of this size. */
void ay_style_fit_presenter(int width, int height);
/* Makes the words round the scene larger or smaller than that. */
void ay_style_zoom_presenter(int steps);
/* Gives a widget the one class of a side's colour, or of none if `colour` is below 0. */
void ay_style_mark_side(GtkWidget *widget, int colour);
void ay_style_set_class(gpointer widget, const char *name, gboolean has);

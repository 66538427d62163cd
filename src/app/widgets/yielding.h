/* A holder for wrapped text that takes the height of all its lines where there is room, but asks for that of
 * one. Otherwise a long heading, at the window's least width, would make the window taller than the screen.
 */
#pragma once

#include <gtk/gtk.h>

void ay_make_yielding(GtkWidget *holder);

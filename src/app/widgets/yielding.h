/* A holder for wrapped text that takes the height of all its lines where there is room, but asks for that of
 * one. Otherwise a long heading, at the window's least width, would make the window taller than the screen.
 */
#pragma once

#include <gtk/gtk.h>

void ay_make_yielding(GtkWidget *holder);
/* For any holder that asks for less than its one child needs: the child gets what it needs, and overflows. */
void ay_allocate_yielding(GtkWidget *holder, int width, int height, int baseline);

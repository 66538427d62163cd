/* The list of puzzles, by group, each with its thumbnail. */
#pragma once

#include <gtk/gtk.h>

/* Row number N stands for the registry's entry N. */
void ay_sidebar_fill(GtkListBox *list);

/* Pupils by steps. A pupil's name is a button, which shows all that they did in words. */
#pragma once

#include "teach/markbook.h"

#include <gtk/gtk.h>

/* It keeps nothing of the book. */
GtkWidget *ay_pupil_table_new(const AyMarkbook *book);

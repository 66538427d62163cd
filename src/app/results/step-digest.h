/* How the class did on each step, with its commonest wrong answers or its sentences. No name is in it. */
#pragma once

#include "teach/markbook.h"

#include <gtk/gtk.h>

/* Each sentence has a button, which gives the action its question and itself, as "(ss)". */
GtkWidget *ay_step_digest_new(const AyMarkbook *book, const char *quote_action);

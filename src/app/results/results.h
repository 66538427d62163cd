/* The dialog in which a teacher reads what a class has handed in. It forgets all when it closes. */
#pragma once

#include "app/dialogs/dialog.h"

G_DECLARE_FINAL_TYPE(AyResults, ay_results, AY, RESULTS, AyDialog)

/* Takes the lesson. The settings name the projector. */
AyResults *ay_show_results(GtkWindow *parent, GSettings *settings, AyLesson *lesson);
/* Takes in a list of GFile, or a text. Either may be NULL. */
void ay_results_add(AyResults *self, GSList *files, const char *text);

/* The frame that all dialogs share: a header, a scrolling column, and buttons at the foot. */
#pragma once

#include "app/dialogs/dialogs.h"
#include "app/kit.h"

#define AY_TYPE_DIALOG (ay_dialog_get_type())
G_DECLARE_FINAL_TYPE(AyDialog, ay_dialog, AY, DIALOG, AdwWindow)

/* It is no larger than its parent. `free_state` is called on `state` when it closes. */
AyDialog *ay_dialog_new(GtkWindow *parent, const char *title, int width, int height, gpointer state,
                        GDestroyNotify free_state);
/* These return what they add. */
GtkWidget *ay_dialog_add(AyDialog *self, gpointer widget);
GtkListBox *ay_dialog_add_list(AyDialog *self);
/* A click calls `clicked(state)`. */
GtkWidget *ay_dialog_add_button(AyDialog *self, const char *label, GCallback clicked, gboolean suggested);
/* Shows the run's progress above the buttons, or nothing if there is no run. */
void ay_dialog_show_progress(AyDialog *self, const AyRun *run);
/* Closes the dialog and opens the link. */
void ay_dialog_open_link(gpointer widget_in_dialog, const char *link);

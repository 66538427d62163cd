/* The frame that all dialogs share: a header, a scrolling column, and buttons at the foot. A subclass's
 * template puts its children into the column, and those of the type "action" at the foot. */
#pragma once

#include "app/dialogs/dialogs.h"
#include "app/toast.h"
#include "app/widgets/paragraph.h"
#include "app/widgets/rows.h"
#include "app/widgets/text-button.h"
#include "session/activity.h"
#include "session/properties.h"

#include <adwaita.h>

#define AY_TYPE_DIALOG (ay_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(AyDialog, ay_dialog, AY, DIALOG, AdwWindow)

struct _AyDialogClass {
  AdwWindowClass parent_class;
};

/* A dialog of a subclass, no larger than its parent. */
gpointer ay_dialog_new(GType type, GtkWindow *parent);
/* Cancels the activity in a field and puts a new one there, whose progress shows above the buttons. All of
 * a dialog's activities are cancelled when it closes. */
AyActivity *ay_dialog_begin(gpointer dialog, AyActivity **field);
/* Closes the dialog and opens the link. */
void ay_dialog_open_link(gpointer widget_in_dialog, const char *link);

/* Keeps the class's window on the projector, and the Teacher's Window off it, while screens come and go. */
#pragma once

#include <gtk/gtk.h>

#define AY_TYPE_PROJECTOR (ay_projector_get_type())
G_DECLARE_FINAL_TYPE(AyProjector, ay_projector, AY, PROJECTOR, GObject)

/* Makes the class's window fill the screen that was last chosen, or else that of `from`. It gives the window
 * the action "projector", and fills `menu` with the choice of screens while there is one. */
AyProjector *ay_projector_new(GtkApplicationWindow *window, GtkWindow *from, GSettings *settings,
                              GMenu *menu);
/* Whether there is a screen that the class does not see. */
gboolean ay_projector_has_private_screen(AyProjector *self);
/* Puts the window on such a screen, if there is one, and closes it when that screen is lost. */
void ay_projector_keep_off(AyProjector *self, GtkWindow *teacher);

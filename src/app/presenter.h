/* The full-screen window for a projector, and the teacher's own window beside it. */
#pragma once

#include "session/workspace.h"

#include <adwaita.h>

#define AY_TYPE_PRESENTER (ay_presenter_get_type())
G_DECLARE_FINAL_TYPE(AyPresenter, ay_presenter, AY, PRESENTER, AdwApplicationWindow)

/* Presents the workspace's page in its mode, on the projector that was last chosen, or else on the monitor of
 * `from`. */
GtkWindow *ay_presenter_open(GtkWindow *from, AyWorkspace *workspace, GSettings *settings);

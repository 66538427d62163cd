/* The canvas's targets as unseen widgets, for the focus and the screen reader. */
#pragma once

#include "app/widgets/canvas-state.h"

/* Gives each target a widget, and keeps the focus near where it was. */
void ay_canvas_sync_proxies(AyCanvas *self);
/* FALSE if some target has no widget yet. */
gboolean ay_canvas_place_proxies(AyCanvas *self);
const AyTarget *ay_canvas_focused_target(AyCanvas *self);
void ay_canvas_focus_target(AyCanvas *self, const AyTarget *target);
/* Tab stops at each handle and surface, and once for all the buttons. */
gboolean ay_canvas_focus(GtkWidget *widget, GtkDirectionType direction);
gboolean ay_canvas_grab_focus(GtkWidget *widget);

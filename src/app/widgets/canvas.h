/* Draws a view's scene, and makes its targets usable by pointer, touch, keyboard and screen reader.
 * Its property "commands" is notified when its targets or its story may have changed. */
#pragma once

#include "session/view.h"

#include <gtk/gtk.h>

#define AY_TYPE_CANVAS (ay_canvas_get_type())
G_DECLARE_FINAL_TYPE(AyCanvas, ay_canvas, AY, CANVAS, GtkWidget)

void ay_canvas_set_view(AyCanvas *self, AyView *view);
/* The frame that is on the screen now, without a Cairo context. */
AyFrame ay_canvas_frame(AyCanvas *self);
/* The targets of the kind AY_TARGET_COMMAND. */
const AyTargets *ay_canvas_commands(AyCanvas *self);
/* Does what the target or command with this id does when it is tapped. */
void ay_canvas_use(AyCanvas *self, const char *id);
gboolean ay_canvas_has_story(AyCanvas *self);
void ay_canvas_replay(AyCanvas *self);
/* The position and the marks on it, in words. */
const char *ay_canvas_get_description(AyCanvas *self);

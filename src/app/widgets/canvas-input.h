/* What pointer, touch and keys do on the canvas. */
#pragma once

#include "app/widgets/canvas-targets.h"

void ay_canvas_add_input(AyCanvas *self);
/* The frame that is on the screen now, without a Cairo context. */
AyFrame ay_canvas_input_frame(AyCanvas *self);
/* Does what the target or command with this id does when it is tapped. */
void ay_canvas_tap(AyCanvas *self, const char *id);
void ay_canvas_drop_press(AyCanvas *self);

/* Drawing marks on the canvas, with the view's tool. */
#pragma once

#include "app/widgets/canvas-state.h"

/* Begins a stroke, or goes on with it. */
void ay_canvas_stroke_to(AyCanvas *self, AyPoint point);
void ay_canvas_end_stroke(AyCanvas *self, const AyFrame *frame);
/* Uses the tool on a target, as the keyboard and the screen reader do. */
void ay_canvas_mark_target(AyCanvas *self, const AyFrame *frame, const AyTarget *target);
/* With the stroke that is on its way. */
void ay_canvas_draw_marks(AyCanvas *self, const AyFrame *frame);

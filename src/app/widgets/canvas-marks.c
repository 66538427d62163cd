#include "app/widgets/canvas-marks.h"

#include "app/compat/announce.h"
#include "app/toast.h"

#define POINT_SPACING 3.0 /* pixels */

static const char *marks_of(AyCanvas *self) {
  return ay_session_get_record(ay_view_get_session(self->view))->place->marks;
}

static char *marks_with_stroke(AyCanvas *self, const AyFrame *frame) {
  return ay_marks_drag(frame, ay_view_get_scene(self->view), marks_of(self), ay_view_get_tool(self->view),
                       self->stroke);
}

static void keep(AyCanvas *self, const char *marks) {
  if (marks)
    ay_document_set_marks(ay_session_get_document(ay_view_get_session(self->view)), marks);
  else
    ay_toast(self, _("This position has as many marks as it can hold."));
}

void ay_canvas_stroke_to(AyCanvas *self, AyPoint point) {
  if (!self->stroke)
    self->stroke = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(AyPoint)), &point, 1);
  /* A quick hand leaves gaps, through which a line would slip past the eraser. */
  const AyPoint last = g_array_index(self->stroke, AyPoint, self->stroke->len - 1);
  const int steps = (int)(ay_point_distance(last, point) / POINT_SPACING);
  const int pieces = ay_view_get_tool(self->view) == AY_TOOL_ERASER ? steps : MIN(steps, 1);
  for (int i = 1; i <= pieces; i++)
    g_array_append_vals(self->stroke, (AyPoint[]){ay_point_mix(last, point, (double)i / pieces)}, 1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ay_canvas_end_stroke(AyCanvas *self, const AyFrame *frame) {
  g_autofree char *marks = ay_view_get_tool(self->view) ? marks_with_stroke(self, frame)
                                                        : g_strdup(marks_of(self) ? marks_of(self) : "");
  g_clear_pointer(&self->stroke, g_array_unref);
  keep(self, marks);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ay_canvas_mark_target(AyCanvas *self, const AyFrame *frame, const AyTarget *target) {
  const AyTool tool = ay_view_get_tool(self->view);
  g_autofree char *from = g_steal_pointer(&self->arrow_start);
  if (tool == AY_TOOL_ARROW && !from) {
    self->arrow_start = g_strdup(target->id);
    self->arrow_point = frame->pointer;
    ay_toast(self, _("Now choose where the arrow ends."));
    return;
  }
  if (tool == AY_TOOL_ERASER || target->kind == AY_TARGET_SURFACE) {
    const AyRect box = ay_shape_bounds(&target->shape);
    const gboolean steered = target->kind == AY_TARGET_SURFACE && frame->has_pointer;
    ay_canvas_stroke_to(self, from ? self->arrow_point : steered ? frame->pointer : ay_rect_centre(box));
    ay_canvas_stroke_to(self, steered ? frame->pointer : (AyPoint){box.x, ay_rect_centre(box).y});
    ay_canvas_end_stroke(self, frame);
  } else {
    g_autofree char *marks = ay_marks_toggle(marks_of(self), tool == AY_TOOL_ARROW ? from : NULL, target->id);
    keep(self, marks);
  }
  g_autofree char *words = ay_marks_describe(self->targets, marks_of(self));
  ay_announce(GTK_WIDGET(self), words ? words : _("No marks."));
}

void ay_canvas_draw_marks(AyCanvas *self, const AyFrame *frame) {
  g_autofree char *drawn =
      self->stroke && ay_view_get_tool(self->view) ? marks_with_stroke(self, frame) : NULL;
  ay_marks_draw(frame, ay_view_get_scene(self->view), drawn ? drawn : marks_of(self));
}

/* Drawing marks on the board, with the view's tool. */
#include "play/board-state.h"

#define POINT_SPACING 3.0 /* pixels */

static char *add_stroke(const AyBoard *self, const AyFrame *frame, const char *marks) {
  const AyPen pen = {ay_board_get_tool(self), ay_view_get_ink(ay_board_get_view(self))};
  return ay_marks_drag(frame, ay_board_get_scene(self), marks, pen, self->stroke);
}

/* NULL stands for marks past the limit. */
static void keep(AyBoard *self, const char *marks) {
  if (marks)
    ay_match_set_marks(ay_board_get_match(self), marks);
  else
    ay_board_add_notice(self, AY_NOTICE_SHOW, _("This position has as many marks as it can hold."));
}

void ay_board_stroke_to(AyBoard *self, AyPoint point) {
  if (!self->stroke)
    self->stroke = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(AyPoint)), &point, 1);
  /* A quick hand leaves gaps, through which a line would slip past the eraser. */
  const AyPoint last = g_array_index(self->stroke, AyPoint, self->stroke->len - 1);
  const int steps = (int)(ay_point_distance(last, point) / POINT_SPACING);
  const int pieces = ay_board_get_tool(self) == AY_TOOL_ERASER ? steps : MIN(steps, 1);
  for (int i = 1; i <= pieces; i++) {
    const AyPoint next = ay_point_mix(last, point, (double)i / pieces);
    g_array_append_val(self->stroke, next);
  }
  ay_machine_announce(self, AY_BOARD_REDRAW);
}

void ay_board_end_stroke(AyBoard *self) {
  /* The tool may have been put down in the middle of the stroke. */
  if (ay_board_get_tool(self)) {
    const AyFrame frame = ay_board_get_frame(self);
    g_autofree char *marks = add_stroke(self, &frame, ay_match_get_marks(ay_board_get_match(self)));
    keep(self, marks);
  }
  g_clear_pointer(&self->stroke, g_array_unref);
  ay_machine_announce(self, AY_BOARD_REDRAW);
}

/* A surface is marked where the arrow keys have put the pointer, and the eraser sweeps across a target. */
static void stroke_over(AyBoard *self, const AyTarget *target, gboolean ends_arrow) {
  const AyRect box = ay_shape_bounds(&target->shape);
  const gboolean is_steered = target->kind == AY_TARGET_SURFACE && self->has_pointer;
  const AyPoint start = is_steered ? self->pointer : ay_rect_centre(box);
  ay_board_stroke_to(self, ends_arrow ? self->arrow_point : start);
  ay_board_stroke_to(self, is_steered ? self->pointer : (AyPoint){box.x, start.y});
  ay_board_end_stroke(self);
}

void ay_board_mark_target(AyBoard *self, const AyTarget *target) {
  const AyTool tool = ay_board_get_tool(self);
  g_autofree char *from = g_steal_pointer(&self->arrow_start);
  if (tool == AY_TOOL_ARROW && !from) {
    self->arrow_start = g_strdup(target->id);
    self->arrow_point = self->pointer;
    ay_board_add_notice(self, AY_NOTICE_SHOW, _("Now choose where the arrow ends."));
    return;
  }
  if (tool == AY_TOOL_ERASER || target->kind == AY_TARGET_SURFACE) {
    stroke_over(self, target, from != NULL);
  } else {
    g_autofree char *marks = ay_marks_toggle(ay_match_get_marks(ay_board_get_match(self)), from, target->id,
                                             ay_view_get_ink(ay_board_get_view(self)));
    keep(self, marks);
  }
  g_autofree char *words = ay_marks_describe(self->targets, ay_match_get_marks(ay_board_get_match(self)));
  ay_board_add_notice(self, AY_NOTICE_SAY, words ? words : _("No marks."));
}

/* A new stroke is drawn by itself, so that many earlier marks can stay in their layer. */
void ay_board_draw_marks(AyBoard *self, const AyFrame *frame) {
  const AyScene *scene = ay_board_get_scene(self);
  const AyTool tool = self->stroke ? ay_board_get_tool(self) : AY_TOOL_NONE;
  const char *marks = ay_match_get_marks(ay_board_get_match(self));
  g_autofree char *changed = tool ? add_stroke(self, frame, tool == AY_TOOL_ERASER ? marks : NULL) : NULL;
  ay_marks_draw(frame, scene, ay_match_get_overlay(ay_board_get_match(self)));
  if (tool != AY_TOOL_ERASER)
    ay_marks_draw(frame, scene, marks);
  ay_marks_draw(frame, scene, changed);
}

#include "play/board-state.h"

typedef struct {
  AyNoticeKind kind;
  char text[];
} Notice;

AyView *ay_board_get_view(const AyBoard *self) {
  return self->view.machine;
}

const AyScene *ay_board_get_scene(const AyBoard *self) {
  return ay_view_get_scene(ay_board_get_view(self));
}

AyMatch *ay_board_get_match(const AyBoard *self) {
  return ay_view_get_match(ay_board_get_view(self));
}

AyTool ay_board_get_tool(const AyBoard *self) {
  return ay_view_get_tool(ay_board_get_view(self));
}

AyPoint ay_target_centre(const AyTarget *target) {
  return ay_rect_centre(ay_shape_bounds(&target->shape));
}

const AyTarget *ay_board_get_focus(const AyBoard *self) {
  return self->has_focus ? ay_targets_find(self->targets, self->focus) : NULL;
}

static double progress_of(AyClock clock) {
  return clock.elapsed < clock.length ? clock.elapsed / clock.length : 1;
}

AyFrame ay_board_get_frame(AyBoard *self) {
  AyFrame frame = ay_view_get_frame(ay_board_get_view(self));
  frame.area = self->area;
  frame.palette = self->palette;
  frame.min_text = self->min_text;
  if (ay_view_get_dispute(ay_board_get_view(self)))
    frame.area.height -= ay_case_bar_height(&frame);
  frame.t = progress_of(self->move);
  frame.previous = frame.t < 1 ? self->previous : NULL;
  frame.story = progress_of(self->story);

  const gboolean is_drawing = ay_board_get_tool(self) != AY_TOOL_NONE;
  const AyTarget *focused = self->by_keyboard ? ay_board_get_focus(self) : NULL;
  if (!is_drawing)
    frame.hover = focused ? self->focus : self->hover;
  frame.pressed = self->press.id;
  frame.has_pointer = self->has_pointer && (!is_drawing || self->by_keyboard);
  frame.pointer = self->pointer;
  return frame;
}

void ay_board_cancel_press(AyBoard *self) {
  g_free(self->press.id);
  ay_position_unref(self->press.start);
  ay_position_unref(self->press.reached);
  self->press = (AyPress){0};
  g_clear_pointer(&self->stroke, g_array_unref);
  ay_machine_announce(self, AY_BOARD_REDRAW);
}

void ay_board_add_notice(AyBoard *self, AyNoticeKind kind, const char *text) {
  if (!text)
    return;
  const gsize size = strlen(text) + 1;
  Notice *notice = g_malloc(sizeof *notice + size);
  notice->kind = kind;
  memcpy(notice->text, text, size);
  g_queue_push_tail(&self->notices, notice);
  ay_machine_announce(self, AY_BOARD_NOTICE);
}

char *ay_board_take_notice(AyBoard *self, AyNoticeKind *kind) {
  g_autofree Notice *notice = g_queue_pop_head(&self->notices);
  if (!notice)
    return NULL;
  *kind = notice->kind;
  return g_strdup(notice->text);
}

/* What a mouse, a finger or a pen does on the board. */
#include "play/board-state.h"

#define DRAG_THRESHOLD 4.0

AyCursor ay_board_get_cursor(const AyBoard *self) {
  const AyTarget *target = ay_targets_find(self->targets, self->hover);
  if (ay_board_get_tool(self))
    return AY_CURSOR_DRAW;
  if (!target)
    return AY_CURSOR_PLAIN;
  return target->kind == AY_TARGET_HANDLE ? AY_CURSOR_GRAB : AY_CURSOR_POINT;
}

void ay_board_hover(AyBoard *self, AyPoint point) {
  /* A mouse that lies still is reported again when the window changes, and must not take over from the keys.
   */
  if (self->has_pointer && self->by_keyboard && self->mouse.x == point.x && self->mouse.y == point.y)
    return;
  const AyTarget *target = ay_targets_at(self->targets, point);
  const gboolean is_over_surface = target && target->kind == AY_TARGET_SURFACE;
  const gboolean is_followed =
      self->press.id || is_over_surface || ay_view_get_frame(ay_board_get_view(self)).selected;
  self->pointer = self->mouse = point;
  self->has_pointer = TRUE;
  if (ay_text_set(&self->hover, target ? target->id : NULL) || is_followed) {
    self->by_keyboard = FALSE;
    ay_machine_announce(self, AY_BOARD_REDRAW);
  }
}

void ay_board_leave(AyBoard *self) {
  if (self->by_keyboard)
    return;
  self->has_pointer = FALSE;
  g_clear_pointer(&self->hover, g_free);
  ay_machine_announce(self, AY_BOARD_REDRAW);
}

void ay_board_press(AyBoard *self, AyPoint point) {
  AY_EVENT;
  self->by_keyboard = FALSE;
  ay_board_hover(self, point);
  ay_board_cancel_press(self);
  if (ay_board_get_tool(self)) {
    ay_board_stroke_to(self, point);
    return;
  }
  const AyTarget *target = ay_targets_at(self->targets, point);
  if (!target && self->map) {
    self->press = (AyPress){.id = g_strdup(""), .from = point};
    return;
  }
  if (!target) {
    ay_board_take_focus(self);
    ay_board_act(self, &(AyAction){.select = ""}, AY_NO_GESTURE);
    return;
  }

  self->press = (AyPress){.id = g_strdup(target->id),
                          .kind = target->kind,
                          .from = point,
                          .start = ay_position_ref(self->shown),
                          .gesture = ay_gesture_new(),
                          .has_acted = target->kind == AY_TARGET_BUTTON && target->action.select};
  ay_board_focus_on(self, target);
  if (self->press.has_acted)
    ay_board_act(self, &target->action, AY_NO_GESTURE);
}

void ay_board_drag(AyBoard *self, AyPoint point) {
  AY_EVENT;
  AyPress *press = &self->press;
  if (self->stroke)
    ay_board_stroke_to(self, point);
  if (!press->id)
    return;
  const AyPoint last = self->pointer;
  ay_board_hover(self, point);
  press->has_dragged |= ay_point_distance(press->from, point) > DRAG_THRESHOLD;
  if (self->map && press->has_dragged)
    ay_board_shift_map(self, point.x - last.x, point.y - last.y);
  if (press->kind == AY_TARGET_HANDLE && press->has_dragged)
    ay_board_act_on_drag(self, press->id, press->start, press->from, press->gesture);
}

/* Whether letting go over a target uses that one. */
static gboolean ends_in_use(const AyPress *press, gboolean has_stayed) {
  if (press->kind == AY_TARGET_HANDLE)
    return has_stayed && !press->has_dragged;
  /* A press that has picked something up puts it down elsewhere. */
  return press->has_acted ? press->has_dragged && !has_stayed : has_stayed;
}

void ay_board_release(AyBoard *self, AyPoint point) {
  AY_EVENT;
  if (self->stroke)
    ay_board_end_stroke(self);
  if (!self->press.id)
    return;
  const AyPress press = self->press;
  g_autofree char *id = g_strdup(press.id);
  self->pointer = point;
  ay_board_cancel_press(self);
  if (self->map && press.has_dragged) {
    ay_board_refresh(self);
    return;
  }
  const AyTarget *under = ay_targets_at(self->targets, point);
  if (!under)
    return;

  if (press.kind == AY_TARGET_SURFACE) {
    ay_board_act_on_drag(self, id, self->shown, press.from, AY_NO_GESTURE);
  } else if (ends_in_use(&press, g_str_equal(under->id, id))) {
    ay_board_act(self, &under->action, AY_NO_GESTURE);
    const AyPosition *reached = ay_view_get_shown_position(ay_board_get_view(self));
    if (press.has_acted && reached != self->shown)
      self->carried_key = reached->key;
  }
}

gboolean ay_board_zoom(AyBoard *self, double factor) {
  g_return_val_if_fail(factor > 0, FALSE);
  AY_EVENT;
  if (!self->map)
    return FALSE;
  ay_board_zoom_map(self, factor, self->has_pointer ? &self->pointer : NULL);
  ay_board_refresh(self);
  return TRUE;
}

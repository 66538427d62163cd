/* What the keys do on the board. */
#include "play/board-state.h"

#include "core/wording.h"

#define FINE_STEP 0.1

static void move_pointer(AyBoard *self, const AyTarget *surface, double dx, double dy) {
  const AyRect bounds = ay_shape_bounds(&surface->shape);
  const AyPoint from = self->has_pointer ? self->pointer : ay_rect_centre(bounds);
  self->pointer = (AyPoint){CLAMP(from.x + dx * surface->step, bounds.x, bounds.x + bounds.width),
                            CLAMP(from.y + dy * surface->step, bounds.y, bounds.y + bounds.height)};
  self->has_pointer = TRUE;
}

/* What Enter would do at the pointer, for someone who cannot see where it is. */
static void say_aim(AyBoard *self, const AyTarget *surface) {
  g_auto(AyAction) action = {0};
  const AyFrame frame = ay_board_get_frame(self);
  ay_board_get_scene(self)->drag(&frame, surface->id, self->pointer, &action);
  g_autoptr(AyPosition) after = action.move ? ay_position_play(frame.position, action.move, NULL) : NULL;
  g_autofree char *move = after ? ay_wording_move(after) : NULL;
  ay_board_add_notice(self, AY_NOTICE_SAY, move ? move : action.message);
}

static void nudge(AyBoard *self, const AyTarget *handle, int dx, int dy) {
  g_auto(AyAction) action = {0};
  const AyFrame frame = ay_board_get_frame(self);
  ay_board_get_scene(self)->nudge(&frame, handle->id, dx, dy, &action);
  ay_board_act(self, &action, AY_NO_GESTURE);
}

static void scroll_map(AyBoard *self, int dx, int dy) {
  ay_board_shift_map(self, -dx * self->area.width / 3, -dy * self->area.height / 3);
  ay_board_refresh(self);
}

/* The target that a key acts on. The first key only puts the focus on one. */
static const AyTarget *take_key(AyBoard *self) {
  const AyTarget *target = ay_board_get_focus(self);
  self->by_keyboard = TRUE;
  if (!target)
    ay_board_take_focus(self);
  ay_machine_announce(self, AY_BOARD_REDRAW);
  return target;
}

void ay_board_arrow(AyBoard *self, int dx, int dy, gboolean fine) {
  g_return_if_fail(ABS(dx) + ABS(dy) == 1);
  AY_EVENT;
  const AyTarget *target = take_key(self);
  const gboolean is_drawing = ay_board_get_tool(self) != AY_TOOL_NONE;
  if (!target)
    return;
  if (target->kind == AY_TARGET_SURFACE) {
    const double length = fine ? FINE_STEP : 1;
    move_pointer(self, target, length * dx, length * dy);
    if (!is_drawing)
      say_aim(self, target);
  } else if (target->kind == AY_TARGET_HANDLE && !is_drawing) {
    nudge(self, target, dx, dy);
  } else {
    const AyTarget *next = ay_targets_step(self->targets, target, dx, dy);
    ay_board_focus_on(self, next);
    if (!next && self->map && !target->is_in_bar && self->look.zoom > 1)
      scroll_map(self, dx, dy);
    else if (!next)
      ay_board_add_notice(self, AY_NOTICE_SAY, _("Edge of the board"));
  }
}

void ay_board_enter(AyBoard *self) {
  AY_EVENT;
  const AyTarget *target = take_key(self);
  if (target)
    ay_board_use(self, target->id);
}

gboolean ay_board_escape(AyBoard *self) {
  AY_EVENT;
  AyView *view = ay_board_get_view(self);
  const AyFrame frame = ay_view_get_frame(view);
  AyDispute *dispute = ay_view_get_dispute(view);
  if (!ay_view_get_tool(view) && !frame.selected && !frame.beat && !self->press.id) {
    const gboolean goes_back = dispute && ay_dispute_can_go_back(dispute);
    if (goes_back)
      ay_dispute_go_back(dispute);
    return goes_back;
  }
  ay_board_cancel_press(self);
  if (ay_view_get_tool(view))
    ay_view_set_tool(view, AY_TOOL_NONE);
  else
    ay_board_act(self, &(AyAction){.select = ""}, AY_NO_GESTURE);
  return TRUE;
}

#include "play/board-state.h"

void ay_board_act(AyBoard *self, const AyAction *action, AyGesture gesture) {
  AyView *view = ay_board_get_view(self);
  g_autoptr(GError) error = NULL;
  ay_view_act(view, action, gesture, &error);
  if (self->press.id) {
    ay_position_unref(self->press.reached);
    self->press.reached = ay_position_ref(ay_view_get_position(view));
  }
  if (gesture == AY_NO_GESTURE)
    ay_board_add_notice(self, AY_NOTICE_SHOW, error ? error->message : action->message);
  ay_board_add_notice(self, AY_NOTICE_OPEN, action->open);
}

void ay_board_act_on_drag(AyBoard *self, const char *id, const AyPosition *start, AyPoint from,
                          AyGesture gesture) {
  AyFrame frame = ay_board_get_frame(self);
  if (start->key != frame.position->key)
    frame.analysis = NULL;
  frame.position = start;
  frame.previous = NULL;
  frame.t = 1;
  frame.has_pointer = TRUE;
  g_auto(AyAction) action = {0};
  ay_board_get_scene(self)->drag(&frame, id, from, &action);
  ay_board_act(self, &action, gesture);
}

void ay_board_use(AyBoard *self, const char *id) {
  AY_EVENT;
  const AyTarget *target = ay_targets_find(self->targets, id);
  const AyTarget *command = ay_targets_find(self->commands, id);
  if (target && ay_board_get_tool(self)) {
    ay_board_mark_target(self, target);
  } else if (target && target->kind == AY_TARGET_SURFACE) {
    if (!self->has_pointer)
      self->pointer = ay_target_centre(target);
    ay_board_act_on_drag(self, target->id, self->shown, self->pointer, AY_NO_GESTURE);
  } else if (target || command) {
    ay_board_act(self, target ? &target->action : &command->action, AY_NO_GESTURE);
  }
}

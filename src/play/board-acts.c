#include "play/board-state.h"

#define ZOOM_STEP 1.6

static void act_on_proof(AyBoard *self, AyAction action) {
  AyDispute *dispute = ay_view_get_dispute(ay_board_get_view(self));
  const AyFrame frame = ay_view_get_frame(ay_board_get_view(self));
  switch (action.proof) {
  case AY_PROOF_ACT_BACK:
    ay_dispute_go_back(dispute);
    break;
  case AY_PROOF_ACT_MORE_CASES:
    ay_board_turn_cases(self);
    ay_board_refresh(self);
    ay_machine_announce(self, AY_BOARD_REDRAW);
    break;
  case AY_PROOF_ACT_MAP:
    ay_dispute_open_map(dispute, (AyShown){frame.position, frame.analysis});
    break;
  case AY_PROOF_ACT_GO_TO_NODE:
    ay_dispute_go_to_node(dispute, action.node);
    break;
  case AY_PROOF_ACT_ZOOM_IN:
  case AY_PROOF_ACT_ZOOM_OUT:
    ay_board_zoom_map(self, action.proof == AY_PROOF_ACT_ZOOM_IN ? ZOOM_STEP : 1 / ZOOM_STEP, NULL);
    ay_board_refresh(self);
    break;
  default:
    ay_board_add_notice(self, AY_NOTICE_POSTER, "");
  }
}

void ay_board_act(AyBoard *self, const AyAction *action, AyGesture gesture) {
  if (action->proof) {
    act_on_proof(self, *action);
    return;
  }
  AyView *view = ay_board_get_view(self);
  g_autoptr(GError) error = NULL;
  ay_view_act(view, action, gesture, &error);
  if (self->press.id) {
    ay_position_unref(self->press.reached);
    self->press.reached = ay_position_ref(ay_view_get_shown_position(view));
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
  if (target && ay_board_get_tool(self) && !target->is_in_bar) {
    ay_board_mark_target(self, target);
  } else if (target && target->kind == AY_TARGET_SURFACE) {
    if (!self->has_pointer)
      self->pointer = ay_target_centre(target);
    ay_board_act_on_drag(self, target->id, self->shown, self->pointer, AY_NO_GESTURE);
  } else if (target || command) {
    ay_board_act(self, target ? &target->action : &command->action, AY_NO_GESTURE);
  }
}

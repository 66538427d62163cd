#include "app/widgets/canvas-input.h"

#include "app/compat/announce.h"
#include "app/style.h"
#include "app/toast.h"
#include "app/widgets/canvas-marks.h"
#include "core/wording.h"

#define DRAG_THRESHOLD 4.0
#define FINE_STEP 0.1
#define UNPLACED_SIDE 600 /* of the frame, until the canvas has its size */

static double progress_of(AdwAnimation *animation) {
  return adw_animation_get_state(animation) == ADW_ANIMATION_PLAYING ? adw_animation_get_value(animation) : 1;
}

AyFrame ay_canvas_input_frame(AyCanvas *self) {
  const AyFrame styled = ay_style_frame(GTK_WIDGET(self), NULL);
  const AyTarget *focused = self->by_keyboard ? ay_canvas_focused_target(self) : NULL;
  AyFrame frame = ay_view_get_frame(self->view);
  frame.area = MIN(styled.area.width, styled.area.height) >= AY_CANVAS_LEAST_SIDE
                   ? styled.area
                   : (AyRect){0, 0, UNPLACED_SIDE, UNPLACED_SIDE};
  frame.palette = styled.palette;
  frame.min_text = styled.min_text;
  frame.t = self->previous ? progress_of(self->move) : 1;
  frame.previous = frame.t < 1 ? self->previous : NULL;
  frame.story = progress_of(self->story);
  const gboolean drawing = ay_view_get_tool(self->view) != AY_TOOL_NONE;
  frame.hover = drawing ? NULL : focused ? focused->id : self->hover;
  frame.pressed = self->press.id;
  frame.has_pointer = self->has_pointer && (!drawing || self->by_keyboard);
  frame.pointer = self->pointer;
  return frame;
}

void ay_canvas_drop_press(AyCanvas *self) {
  g_free(self->press.id);
  ay_position_unref(self->press.position);
  self->press = (AyPress){0};
  g_clear_pointer(&self->stroke, g_array_unref);
}

/* Acts on a copy, since acting replaces the targets. A drag stays quiet about what it cannot do. */
static void act(AyCanvas *self, AyAction given, AyGesture gesture) {
  g_auto(AyAction) action = {0};
  g_autoptr(GError) error = NULL;
  ay_action_set(&action, given);
  self->acting = TRUE;
  ay_view_act(self->view, &action, gesture, &error);
  self->acting = FALSE;
  if ((error || action.message) && gesture == AY_NO_GESTURE)
    ay_toast(self, error ? error->message : action.message);
  if (action.open)
    gtk_widget_activate_action(GTK_WIDGET(self), "app.open-link", "s", action.open);
}

static void drag(AyCanvas *self, const char *id, const AyPosition *position, AyPoint from,
                 AyGesture gesture) {
  g_auto(AyAction) action = {0};
  AyFrame frame = ay_canvas_input_frame(self);
  if (position->key != frame.position->key)
    frame.analysis = NULL;
  frame.position = position;
  frame.previous = NULL;
  frame.t = 1;
  frame.has_pointer = TRUE;
  ay_view_get_scene(self->view)->drag(&frame, id, from, &action);
  act(self, action, gesture);
}

void ay_canvas_tap(AyCanvas *self, const char *id) {
  const AyTarget *target = ay_targets_find(self->targets, id);
  if (target && ay_view_get_tool(self->view)) {
    const AyFrame frame = ay_canvas_input_frame(self);
    ay_canvas_mark_target(self, &frame, target);
  } else if (target && target->kind == AY_TARGET_SURFACE) {
    if (!self->has_pointer)
      self->pointer = ay_rect_centre(ay_shape_bounds(&target->shape));
    drag(self, id, self->shown, self->pointer, AY_NO_GESTURE);
  } else if (target || (target = ay_targets_find(self->commands, id))) {
    act(self, target->action, AY_NO_GESTURE);
  }
}

static void motion_cb(AyCanvas *self, double x, double y) {
  if (!self->view || (self->has_pointer && self->by_keyboard && self->mouse.x == x && self->mouse.y == y))
    return;
  const AyTarget *target = ay_targets_at(self->targets, (AyPoint){x, y});
  const gboolean follows = self->press.id || (target && target->kind == AY_TARGET_SURFACE) ||
                           ay_view_get_frame(self->view).selected;
  self->pointer = self->mouse = (AyPoint){x, y};
  self->has_pointer = TRUE;
  if (follows || g_strcmp0(self->hover, target ? target->id : NULL) != 0) {
    self->by_keyboard = FALSE;
    ay_text_set(&self->hover, target ? target->id : NULL);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), ay_view_get_tool(self->view)       ? "crosshair"
                                                      : !target                          ? NULL
                                                      : target->kind == AY_TARGET_HANDLE ? "grab"
                                                                                         : "pointer");
    gtk_widget_queue_draw(GTK_WIDGET(self));
  }
}

static void leave_cb(AyCanvas *self) {
  if (self->by_keyboard)
    return;
  self->has_pointer = FALSE;
  g_clear_pointer(&self->hover, g_free);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void drag_begin_cb(AyCanvas *self, double x, double y, GtkGesture *gesture) {
  self->by_keyboard = FALSE;
  motion_cb(self, x, y);
  const AyTarget *target = ay_targets_at(self->targets, (AyPoint){x, y});
  ay_canvas_drop_press(self);
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (ay_view_get_tool(self->view)) {
    ay_canvas_stroke_to(self, (AyPoint){x, y});
    return;
  }
  if (!target) {
    gtk_widget_grab_focus(GTK_WIDGET(self));
    act(self, (AyAction){.select = ""}, AY_NO_GESTURE);
    return;
  }
  self->press = (AyPress){g_strdup(target->id),
                          target->kind,
                          {x, y},
                          ay_position_ref(self->shown),
                          ay_gesture_new(),
                          target->kind == AY_TARGET_BUTTON && target->action.select};
  ay_canvas_focus_target(self, target);
  if (self->press.acted)
    act(self, target->action, AY_NO_GESTURE);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void drag_update_cb(AyCanvas *self, double dx, double dy) {
  AyPress *press = &self->press;
  if (self->stroke) {
    const AyPoint start = g_array_index(self->stroke, AyPoint, 0);
    ay_canvas_stroke_to(self, (AyPoint){start.x + dx, start.y + dy});
  }
  if (!press->id)
    return;
  motion_cb(self, press->from.x + dx, press->from.y + dy);
  press->dragged |= hypot(dx, dy) > DRAG_THRESHOLD;
  if (press->kind == AY_TARGET_HANDLE && press->dragged)
    drag(self, press->id, press->position, press->from, press->gesture);
}

static void drag_end_cb(AyCanvas *self, double dx, double dy, GtkGesture *gesture) {
  if (self->stroke) {
    const AyFrame frame = ay_canvas_input_frame(self);
    ay_canvas_end_stroke(self, &frame);
  }
  if (!self->press.id)
    return;
  const AyPress press = self->press;
  g_autofree char *id = g_strdup(press.id);
  self->pointer = (AyPoint){press.from.x + dx, press.from.y + dy};
  const AyTarget *under = ay_targets_at(self->targets, self->pointer);
  const gboolean stayed = under && g_str_equal(under->id, id);
  ay_canvas_drop_press(self);
  if (press.kind == AY_TARGET_SURFACE && under)
    drag(self, id, self->shown, press.from, AY_NO_GESTURE);
  else if (press.kind == AY_TARGET_HANDLE ? !press.dragged && stayed
           : press.acted                  ? press.dragged && under && !stayed
                                          : stayed)
    act(self, under->action, AY_NO_GESTURE);
  if (press.acted && press.dragged && under && !stayed)
    adw_animation_skip(self->move); /* it has been carried there */
  GdkDevice *device = gtk_gesture_get_device(gesture);
  if (device && gdk_device_get_source(device) == GDK_SOURCE_TOUCHSCREEN)
    leave_cb(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void move_pointer(AyCanvas *self, const AyTarget *surface, double dx, double dy) {
  const AyRect bounds = ay_shape_bounds(&surface->shape);
  const AyPoint from = self->has_pointer ? self->pointer : ay_rect_centre(bounds);
  self->pointer = (AyPoint){CLAMP(from.x + dx * surface->step, bounds.x, bounds.x + bounds.width),
                            CLAMP(from.y + dy * surface->step, bounds.y, bounds.y + bounds.height)};
  self->has_pointer = TRUE;
}

/* What Enter would do at the pointer, for someone who cannot see where it is. */
static void announce_aim(AyCanvas *self, const AyTarget *surface) {
  g_auto(AyAction) action = {0};
  const AyFrame frame = ay_canvas_input_frame(self);
  ay_view_get_scene(self->view)->drag(&frame, surface->id, self->pointer, &action);
  g_autoptr(AyPosition) after = action.move ? ay_position_play(frame.position, action.move, NULL) : NULL;
  g_autofree char *move = after ? ay_wording_move(after) : NULL;
  ay_announce(GTK_WIDGET(self), move ? move : action.message);
}

static void use_arrow(AyCanvas *self, const AyTarget *target, int dx, int dy, gboolean fine) {
  if (target->kind == AY_TARGET_SURFACE) {
    move_pointer(self, target, fine ? FINE_STEP * dx : dx, fine ? FINE_STEP * dy : dy);
    if (!ay_view_get_tool(self->view))
      announce_aim(self, target);
  } else if (target->kind == AY_TARGET_HANDLE && !ay_view_get_tool(self->view)) {
    g_auto(AyAction) action = {0};
    const AyFrame frame = ay_canvas_input_frame(self);
    ay_view_get_scene(self->view)->nudge(&frame, target->id, dx, dy, &action);
    act(self, action, AY_NO_GESTURE);
  } else {
    ay_canvas_focus_target(self, ay_targets_step(self->targets, target, dx, dy));
  }
}

static gboolean key_pressed_cb(AyCanvas *self, guint key, guint code, GdkModifierType modifiers) {
  const int dx =
      (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) - (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  const int dy =
      (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);
  const gboolean uses = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space;
  const AyTarget *target = ay_canvas_focused_target(self);
  if (key == GDK_KEY_Escape && ay_view_get_tool(self->view)) {
    ay_canvas_drop_press(self);
    ay_view_set_tool(self->view, AY_TOOL_NONE);
    return GDK_EVENT_STOP;
  }
  if (key == GDK_KEY_Escape && (ay_view_get_frame(self->view).selected || self->press.id)) {
    ay_canvas_drop_press(self);
    act(self, (AyAction){.select = ""}, AY_NO_GESTURE);
    return GDK_EVENT_STOP;
  }
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) || !(dx || dy || uses))
    return GDK_EVENT_PROPAGATE;
  g_autofree char *id = target ? g_strdup(target->id) : NULL;
  self->by_keyboard = TRUE;
  if (!target)
    ay_canvas_grab_focus(GTK_WIDGET(self));
  else if (uses)
    ay_canvas_tap(self, id);
  else
    use_arrow(self, target, dx, dy, (modifiers & GDK_SHIFT_MASK) != 0);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  return GDK_EVENT_STOP;
}

void ay_canvas_add_input(AyCanvas *self) {
  GtkEventController *motion = gtk_event_controller_motion_new(), *keys = gtk_event_controller_key_new();
  GtkEventController *press = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new()),
                     *focus = gtk_event_controller_focus_new();
  g_signal_connect_object(motion, "motion", G_CALLBACK(motion_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(motion, "leave", G_CALLBACK(leave_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(keys, "key-pressed", G_CALLBACK(key_pressed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(press, "drag-begin", G_CALLBACK(drag_begin_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(press, "drag-update", G_CALLBACK(drag_update_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(press, "drag-end", G_CALLBACK(drag_end_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(press, "cancel", G_CALLBACK(ay_canvas_drop_press), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(focus, "leave", G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  GtkEventController *const all[] = {motion, keys, press, focus};
  for (gsize i = 0; i < G_N_ELEMENTS(all); i++)
    gtk_widget_add_controller(GTK_WIDGET(self), all[i]);
}

#include "app/board/canvas-input.h"

#define WHEEL_ZOOM 1.4 /* for each notch */

static void motion_cb(const AyFollower *target, double x, double y) {
  if (target->machine)
    ay_board_hover(target->machine, (AyPoint){x, y});
}

static void leave_cb(const AyFollower *target) {
  if (target->machine)
    ay_board_leave(target->machine);
}

static void drag_begin_cb(const AyFollower *target, double x, double y, GtkGesture *gesture) {
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (target->machine)
    ay_board_press(target->machine, (AyPoint){x, y});
}

static AyPoint dragged_to(GtkGestureDrag *gesture, double dx, double dy) {
  AyPoint start = {0};
  gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
  return (AyPoint){start.x + dx, start.y + dy};
}

static void drag_update_cb(const AyFollower *target, double dx, double dy, GtkGestureDrag *gesture) {
  if (target->machine)
    ay_board_drag(target->machine, dragged_to(gesture, dx, dy));
}

static void drag_end_cb(const AyFollower *target, double dx, double dy, GtkGestureDrag *gesture) {
  if (target->machine)
    ay_board_release(target->machine, dragged_to(gesture, dx, dy));
  GdkDevice *device = gtk_gesture_get_device(GTK_GESTURE(gesture));
  if (device && gdk_device_get_source(device) == GDK_SOURCE_TOUCHSCREEN)
    leave_cb(target);
}

static void cancel_cb(const AyFollower *target) {
  if (target->machine)
    ay_board_cancel_press(target->machine);
}

static gboolean scroll_cb(const AyFollower *target, double dx, double dy) {
  return target->machine && ay_board_zoom(target->machine, pow(WHEEL_ZOOM, -dy));
}

static gboolean key_pressed_cb(const AyFollower *target, guint key, guint code, GdkModifierType modifiers) {
  AyBoard *board = target->machine;
  if (!board)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Escape)
    return ay_board_escape(board);
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  const int dx =
      (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) - (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  const int dy =
      (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);
  if (dx || dy)
    ay_board_arrow(board, dx, dy, (modifiers & GDK_SHIFT_MASK) != 0);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    ay_board_enter(board);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void ay_forward_input(GtkWidget *widget, AyFollower *target) {
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *press = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(motion_cb), target);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave_cb), target);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed_cb), target);
  g_signal_connect_swapped(press, "drag-begin", G_CALLBACK(drag_begin_cb), target);
  g_signal_connect_swapped(press, "drag-update", G_CALLBACK(drag_update_cb), target);
  g_signal_connect_swapped(press, "drag-end", G_CALLBACK(drag_end_cb), target);
  g_signal_connect_swapped(press, "cancel", G_CALLBACK(cancel_cb), target);
  GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(scroll_cb), target);
  gtk_widget_add_controller(widget, wheel);
  gtk_widget_add_controller(widget, motion);
  gtk_widget_add_controller(widget, keys);
  gtk_widget_add_controller(widget, press);
}

/* Which target has the keyboard. */
#include "play/board-state.h"

gboolean ay_board_has_focus(const AyBoard *self) {
  return self->has_focus;
}

void ay_board_note_focus(AyBoard *self, gboolean has_focus, const char *id) {
  const gboolean has_moved = ay_text_set(&self->focus, id) || has_focus != self->has_focus;
  self->has_focus = has_focus;
  if (has_moved)
    ay_machine_announce(self, AY_BOARD_REDRAW);
}

static void move_focus(AyBoard *self, const char *id) {
  self->has_focus = TRUE;
  ay_text_set(&self->focus, id);
  ay_machine_announce(self, AY_BOARD_FOCUS | AY_BOARD_REDRAW);
}

void ay_board_focus_on(AyBoard *self, const AyTarget *target) {
  if (!target)
    return;
  self->focus_place = ay_target_centre(target);
  move_focus(self, target->id);
}

static gboolean is_usable(const AyTarget *target) {
  const AyAction *action = &target->action;
  if (target->kind != AY_TARGET_BUTTON)
    return TRUE;
  return !action->message && (action->move || action->set || action->open || action->beat || action->proof ||
                              (action->select && *action->select));
}

/* A target that can be used comes before any that cannot. */
static gboolean is_better_for_focus(const AyBoard *self, const AyTarget *target, const AyTarget *rival) {
  if (is_usable(target) != is_usable(rival))
    return is_usable(target);
  return ay_point_distance(ay_target_centre(target), self->focus_place) <
         ay_point_distance(ay_target_centre(rival), self->focus_place);
}

typedef enum {
  AMONG_SCENE,
  AMONG_BUTTONS, /* of the scene */
  AMONG_BAR
} Among;

static const AyTarget *find_nearest(const AyBoard *self, Among among) {
  const AyTarget *nearest = NULL;
  for (guint i = 0; i < self->targets->len; i++) {
    const AyTarget *target = ay_targets_get(self->targets, i);
    if (target->is_in_bar != (among == AMONG_BAR) ||
        (among == AMONG_BUTTONS && target->kind != AY_TARGET_BUTTON))
      continue;
    if (!nearest || is_better_for_focus(self, target, nearest))
      nearest = target;
  }
  return nearest;
}

void ay_board_take_focus(AyBoard *self) {
  /* The focus stays in the bar when its case has gone. */
  const gboolean was_in_bar =
      self->has_focus && self->chips->len > 0 && self->focus_place.y > ay_board_get_frame(self).area.height;
  const AyTarget *nearest = find_nearest(self, was_in_bar ? AMONG_BAR : AMONG_SCENE);
  if (nearest)
    ay_board_focus_on(self, nearest);
  else
    move_focus(self, NULL);
}

/* Whether the game has moved on so far that no single arrow key leads from here to a move. */
static gboolean is_left_behind(const AyBoard *self, const AyTarget *target) {
  static const int ways[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
    const AyTarget *next = ay_targets_step(self->targets, target, ways[i][0], ways[i][1]);
    if (next && is_usable(next))
      return FALSE;
  }
  return !is_usable(target);
}

void ay_board_keep_focus(AyBoard *self) {
  const AyTarget *focused = ay_board_get_focus(self);
  const gboolean has_moved = self->focus_key != self->shown->key;
  self->focus_key = self->shown->key;
  if (self->has_focus && (!focused || (has_moved && is_left_behind(self, focused))))
    ay_board_take_focus(self);
}

static GPtrArray *list_tab_stops(const AyBoard *self) {
  const AyTarget *focused = ay_board_get_focus(self);
  const gboolean is_in_bar = focused && focused->is_in_bar;
  const AyTarget *button = focused && focused->kind == AY_TARGET_BUTTON && !is_in_bar
                               ? focused
                               : find_nearest(self, AMONG_BUTTONS);
  const AyTarget *chip = is_in_bar ? focused : find_nearest(self, AMONG_BAR);
  GPtrArray *stops = g_ptr_array_new();
  if (button)
    g_ptr_array_add(stops, (gpointer)button);
  for (guint i = 0; i < self->targets->len; i++)
    if (ay_targets_get(self->targets, i)->kind != AY_TARGET_BUTTON)
      g_ptr_array_add(stops, (gpointer)ay_targets_get(self->targets, i));
  if (chip)
    g_ptr_array_add(stops, (gpointer)chip);
  return stops;
}

gboolean ay_board_tab(AyBoard *self, gboolean backwards) {
  g_autoptr(GPtrArray) stops = list_tab_stops(self);
  if (stops->len == 0) {
    const gboolean enters = !self->has_focus;
    if (enters)
      move_focus(self, NULL);
    return enters;
  }
  guint current = 0;
  int next = backwards ? (int)stops->len - 1 : 0;
  if (g_ptr_array_find(stops, ay_board_get_focus(self), &current))
    next = (int)current + (backwards ? -1 : 1);
  if (next < 0 || next >= (int)stops->len)
    return FALSE;
  self->by_keyboard = TRUE;
  ay_board_focus_on(self, stops->pdata[next]);
  return TRUE;
}

#include "play/board-state.h"

#include "core/wording.h"
#include "draw/shapes.h"
#include "play/beats.h"

#define MOVE_SECONDS 0.45
#define FOCUS_WIDTH 2.5
#define CROSSHAIR 9.0
/* The stage, until the host has given one. */
#define UNPLACED_SIDE 600.0
#define UNPLACED_TEXT 11.0

const AyTargets *ay_board_get_targets(const AyBoard *self) {
  return self->targets;
}

const AyTargets *ay_board_get_commands(const AyBoard *self) {
  return self->commands;
}

const char *ay_board_get_description(const AyBoard *self) {
  return self->description;
}

gboolean ay_board_has_story(const AyBoard *self) {
  /* A step of a reason is shown again by Play. */
  return self->has_story && !ay_view_get_frame(ay_board_get_view(self)).step;
}

char *ay_board_name_target(const AyBoard *self, const AyTarget *target) {
  const AyFrame frame = ay_view_get_frame(ay_board_get_view(self));
  const gboolean has_badge = target->action.move && frame.show & AY_SHOW_ANSWERS && !target->is_in_bar;
  const AyMoveValue *move = has_badge ? ay_analysis_find(frame.analysis, target->action.move) : NULL;
  g_autofree char *verdict = move ? ay_wording_verdict(frame.position, move->value) : NULL;
  return g_strjoin(". ", target->name, verdict, NULL);
}

static void list_targets(AyBoard *self) {
  AyFrame frame = ay_board_get_frame(self);
  frame.previous = NULL;
  frame.t = frame.story = 1;
  g_autoptr(AyTargets) all = ay_targets_new();
  ay_board_follow_map(self);
  if (self->map) {
    ay_board_list_nodes(self, &frame, all);
  } else {
    ay_beats_add_commands(ay_board_get_scene(self), &frame, all);
    ay_board_get_scene(self)->targets(&frame, all);
  }
  ay_board_list_cases(self, &frame, all);
  g_array_set_size(self->targets, 0);
  g_array_set_size(self->commands, 0);
  for (guint i = 0; i < all->len; i++) {
    const AyTarget *target = ay_targets_get(all, i);
    ay_targets_add(target->kind == AY_TARGET_COMMAND ? self->commands : self->targets, target);
  }
}

static void describe(AyBoard *self) {
  const AyMatch *match = ay_board_get_match(self);
  const AyPosition *position = ay_view_get_shown_position(ay_board_get_view(self));
  g_autofree char *all_marks = ay_marks_join(ay_match_get_marks(match), ay_match_get_overlay(match));
  g_autofree char *scene = position->puzzle->describe(position);
  g_autofree char *marks = ay_marks_describe(self->targets, all_marks);
  g_free(self->description);
  self->description = g_strjoin(" ", scene, marks, NULL);
}

void ay_board_refresh(AyBoard *self) {
  AY_EVENT;
  list_targets(self);
  describe(self);
  ay_board_keep_focus(self);
  ay_machine_announce(self, AY_BOARD_TARGETS);
}

void ay_board_set_stage(AyBoard *self, const AyFrame *stage) {
  g_return_if_fail(stage->min_text > 0);
  const gboolean is_placed = MIN(stage->area.width, stage->area.height) >= AY_BOARD_LEAST_SIDE;
  const AyRect area = is_placed ? stage->area : (AyRect){0, 0, UNPLACED_SIDE, UNPLACED_SIDE};
  const gboolean is_same =
      area.width == self->area.width && area.height == self->area.height && stage->min_text == self->min_text;
  self->area = area;
  self->palette = stage->palette;
  self->min_text = stage->min_text;
  if (!is_same)
    list_targets(self);
}

static void start_clock(const AyBoard *self, AyClock *clock, double seconds) {
  *clock = (AyClock){.length = self->is_animated && self->is_shown ? seconds : 0};
}

gboolean ay_board_is_moving(const AyBoard *self) {
  return self->move.elapsed < self->move.length || self->story.elapsed < self->story.length;
}

void ay_board_tick(AyBoard *self, double seconds) {
  self->move.elapsed = MIN(self->move.elapsed + seconds, self->move.length);
  self->story.elapsed = MIN(self->story.elapsed + seconds, self->story.length);
  ay_machine_announce(self, AY_BOARD_REDRAW);
}

void ay_board_set_animated(AyBoard *self, gboolean animated) {
  self->is_animated = animated;
  if (!animated)
    self->move = self->story = (AyClock){0};
}

static double story_seconds(AyBoard *self) {
  const AyFrame frame = ay_board_get_frame(self);
  return !self->map && ay_board_get_scene(self)->story_seconds
             ? ay_board_get_scene(self)->story_seconds(&frame)
             : 0;
}

static void start_story(AyBoard *self) {
  const double seconds = story_seconds(self);
  start_clock(self, &self->story, seconds);
  ay_argument_wait_for(ay_view_get_argument(ay_board_get_view(self)), seconds);
}

void ay_board_replay(AyBoard *self) {
  AY_EVENT;
  ay_argument_hold_beat(ay_view_get_argument(ay_board_get_view(self)), 0);
  start_story(self);
  ay_machine_announce(self, AY_BOARD_REDRAW);
}

static gboolean shows_other_picture(const AyPosition *a, const AyPosition *b) {
  return ay_params_find(a->params, "view") &&
         !g_str_equal(ay_params_text(a->params, "view"), ay_params_text(b->params, "view"));
}

static void show_position(AyBoard *self, const AyPosition *position) {
  const gboolean is_dragged = ay_match_is_dragged(ay_board_get_match(self));
  const gboolean glides = self->shown && !is_dragged && position->key != self->carried_key;
  ay_position_unref(self->previous);
  self->previous = self->shown;
  /* The viewer's move is simply there, and the proof's answer glides in. */
  const AyPosition *doubted = position->parent;
  if (ay_view_get_dispute(ay_board_get_view(self)) && self->shown && doubted && doubted->parent &&
      doubted->parent->key == self->shown->key) {
    ay_position_unref(self->previous);
    self->previous = ay_position_ref(doubted);
  }
  self->first_case = 0;
  self->shown = ay_position_ref(position);
  self->carried_key = 0;
  start_clock(self, &self->move, glides ? MOVE_SECONDS : 0);
  if (position != self->press.reached)
    ay_board_cancel_press(self);
}

static void view_changed(gpointer data) {
  AyBoard *self = data;
  const AyFrame frame = ay_view_get_frame(ay_board_get_view(self));
  const int subject = frame.step ? frame.step->subject : -1;
  const gboolean is_other_step =
      ay_frame_picture(&frame) != self->shown_picture || subject != self->shown_subject;
  const guint plays = ay_argument_count_plays(ay_view_get_argument(ay_board_get_view(self)));
  const gboolean is_other_case =
      frame.step && self->shown && frame.position->puzzle->game && frame.position->key != self->shown->key;
  const gboolean is_new_story =
      !self->has_story || is_other_step || is_other_case || plays != self->shown_plays ||
      (frame.show ^ self->shown_switches) & AY_SHOW_WHY || shows_other_picture(self->shown, frame.position);
  if (frame.position != self->shown)
    show_position(self, frame.position);
  ay_board_follow_map(self);
  self->shown_plays = plays;
  self->shown_switches = frame.show;
  self->shown_picture = ay_frame_picture(&frame);
  self->shown_subject = subject;
  if (ay_board_get_tool(self) != AY_TOOL_ARROW)
    g_clear_pointer(&self->arrow_start, g_free);

  self->has_story = story_seconds(self) > 0;
  if (!self->has_story || frame.beat)
    self->story = (AyClock){0};
  else if (is_new_story)
    start_story(self);
  ay_machine_announce(self, AY_BOARD_REDRAW);
}

static void view_settled(gpointer board) {
  ay_board_refresh(board);
}

void ay_board_set_shown(AyBoard *self, gboolean shown) {
  if (shown == self->is_shown)
    return;
  AY_EVENT;
  self->is_shown = shown;
  self->move = self->story = (AyClock){0};
  /* A story plays when it comes into sight. */
  self->has_story = FALSE;
  ay_view_watch(ay_board_get_view(self), shown);
}

static void draw_focus(const AyFrame *frame, const AyTarget *target) {
  if (target->kind == AY_TARGET_SURFACE && frame->has_pointer)
    ay_path_circle(frame->cr, frame->pointer, CROSSHAIR);
  else
    ay_shape_path(frame->cr, &target->shape);
  ay_source(frame->cr, ay_colour(frame, AY_ROLE_BACKGROUND));
  cairo_set_line_width(frame->cr, 2 * FOCUS_WIDTH);
  cairo_stroke_preserve(frame->cr);
  ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_INK), FOCUS_WIDTH, 2 * FOCUS_WIDTH, 2 * FOCUS_WIDTH);
}

void ay_board_draw(AyBoard *self, cairo_t *cr, double scale) {
  AyFrame frame = ay_board_get_frame(self);
  frame.cr = cr;
  frame.layers = self->layers;
  ay_layers_begin_frame(self->layers, scale);
  cairo_save(cr);
  if (self->map)
    ay_board_draw_map(self, &frame);
  else
    ay_board_get_scene(self)->draw(&frame);
  cairo_restore(cr);
  cairo_new_path(cr);
  ay_board_draw_cases(self, &frame);
  if (!self->map)
    ay_board_draw_marks(self, &frame);
  if (self->by_keyboard && ay_board_get_focus(self))
    draw_focus(&frame, ay_board_get_focus(self));
}

static void clear_board(gpointer data) {
  AyBoard *self = data;
  ay_board_set_shown(self, FALSE);
  ay_board_cancel_press(self);
  ay_unfollow(&self->settled_view);
  ay_unfollow(&self->view);
  ay_layers_free(self->layers);
  g_array_unref(self->targets);
  g_array_unref(self->commands);
  g_array_unref(self->chips);
  g_clear_pointer(&self->map, ay_proof_map_free);
  g_queue_clear_full(&self->notices, g_free);
  ay_position_unref(self->shown);
  ay_position_unref(self->previous);
  g_free(self->description);
  g_free(self->hover);
  g_free(self->focus);
  g_free(self->arrow_start);
}

AyBoard *ay_board_new(AyView *view) {
  g_return_val_if_fail(view, NULL);
  AY_EVENT;
  AyBoard *self = ay_machine_new(sizeof *self, clear_board);
  ay_follow(&self->view, view, AY_VIEW_CHANGED, view_changed, self);
  ay_follow(&self->settled_view, view, AY_VIEW_SETTLED, view_settled, self);
  self->area = (AyRect){0, 0, UNPLACED_SIDE, UNPLACED_SIDE};
  self->min_text = UNPLACED_TEXT;
  self->layers = ay_layers_new();
  self->targets = ay_targets_new();
  self->commands = ay_targets_new();
  self->chips = g_array_new(FALSE, FALSE, sizeof(AyChip));
  g_array_set_clear_func(self->chips, ay_chip_clear);
  view_changed(self);
  ay_board_refresh(self);
  return self;
}

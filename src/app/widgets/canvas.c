#include "app/widgets/canvas.h"

#include "app/compat/compat.h"
#include "app/compat/wrap-box.h"
#include "app/style.h"
#include "app/widgets/canvas-input.h"
#include "app/widgets/canvas-marks.h"
#include "core/wording.h"
#include "draw/layer.h"
#include "draw/shapes.h"
#include "session/properties.h"

enum {
  MOVE_MS = 450
};
#define FOCUS_WIDTH 2.5
#define CROSSHAIR 9.0

G_DEFINE_FINAL_TYPE(AyCanvas, ay_canvas, GTK_TYPE_WIDGET)

AyFrame ay_canvas_frame(AyCanvas *self) {
  return ay_canvas_input_frame(self);
}

static void use_cb(GtkWidget *widget, const char *action, GVariant *id) {
  ay_canvas_tap(AY_CANVAS(widget), g_variant_get_string(id, NULL));
}

void ay_canvas_use(AyCanvas *self, const char *id) {
  ay_canvas_tap(self, id);
}

const AyTargets *ay_canvas_commands(AyCanvas *self) {
  return self->commands;
}
const char *ay_canvas_get_description(AyCanvas *self) {
  return self->description;
}
gboolean ay_canvas_has_story(AyCanvas *self) {
  return self->has_story;
}

static void list_targets(AyCanvas *self) {
  AyFrame frame = ay_canvas_frame(self);
  g_autoptr(AyTargets) all = ay_targets_new();
  frame.previous = NULL;
  frame.t = frame.story = 1;
  ay_view_get_scene(self->view)->targets(&frame, all);
  g_array_set_size(self->targets, 0);
  g_array_set_size(self->commands, 0);
  for (guint i = 0; i < all->len; i++)
    ay_targets_add(ay_targets_get(all, i)->kind == AY_TARGET_COMMAND ? self->commands : self->targets,
                   ay_targets_get(all, i));
}

static double story_seconds(AyCanvas *self) {
  const AyScene *scene = ay_view_get_scene(self->view);
  const AyFrame frame = ay_canvas_frame(self);
  return scene->story_seconds ? scene->story_seconds(&frame) : 0;
}

void ay_canvas_replay(AyCanvas *self) {
  adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(self->story), (guint)(1000 * story_seconds(self)));
  adw_animation_play(self->story);
  ay_stepper_wait_for(ay_view_get_stepper(self->view), story_seconds(self));
}

static gboolean shows_other_picture(const AyPosition *a, const AyPosition *b) {
  return ay_params_find(a->params, "view") &&
         !g_str_equal(ay_params_text(a->params, "view"), ay_params_text(b->params, "view"));
}

static void describe(AyCanvas *self) {
  g_autofree char *position = self->shown->puzzle->describe(self->shown);
  g_autofree char *marks =
      ay_marks_describe(self->targets, ay_session_get_record(ay_view_get_session(self->view))->place->marks);
  g_autofree char *words = g_strjoin(" ", position, marks, NULL);
  if (g_strcmp0(words, self->description) == 0)
    return;
  ay_text_set(&self->description, words);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(self->shown->puzzle->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words,
                                 -1);
}

static void show_position(AyCanvas *self, const AyPosition *position) {
  const gboolean is_dragged = ay_session_is_dragged(ay_view_get_session(self->view));
  ay_position_unref(self->previous);
  self->previous = self->shown;
  self->shown = ay_position_ref(position);
  if (is_dragged)
    adw_animation_skip(self->move);
  else if (self->previous)
    adw_animation_play(self->move);
  if (!self->acting)
    ay_canvas_drop_press(self);
}

static void frame_changed_cb(AyCanvas *self) {
  const AyPosition *position = ay_view_get_position(self->view);
  const AyShow switches = ay_view_get_show(self->view);
  const AyFrame frame = ay_view_get_frame(self->view);
  const gboolean is_new = !self->has_story || ay_frame_step_key(&frame) != self->shown_step ||
                          (switches ^ self->shown_switches) & AY_SHOW_WHY ||
                          shows_other_picture(self->shown, position);
  if (position != self->shown)
    show_position(self, position);
  self->shown_switches = switches;
  self->shown_step = ay_frame_step_key(&frame);
  if (ay_view_get_tool(self->view) != AY_TOOL_ARROW)
    g_clear_pointer(&self->arrow_start, g_free);
  self->has_story = story_seconds(self) > 0;
  if (!self->has_story)
    adw_animation_skip(self->story);
  else if (is_new)
    ay_canvas_replay(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void frame_settled_cb(AyCanvas *self) {
  list_targets(self);
  describe(self);
  ay_canvas_sync_proxies(self);
  g_object_notify(G_OBJECT(self), "commands");
}

void ay_canvas_set_view(AyCanvas *self, AyView *view) {
  const gboolean mapped = gtk_widget_get_mapped(GTK_WIDGET(self));
  g_autoptr(AyView) old = self->view ? g_object_ref(self->view) : NULL;
  if (view == old)
    return;
  g_signal_group_set_target(self->view_signals, view);
  g_set_object(&self->view, view);
  g_clear_pointer(&self->shown, ay_position_unref);
  g_clear_pointer(&self->hover, g_free);
  self->has_story = self->has_pointer = FALSE;
  if (mapped && old)
    ay_view_watch(old, FALSE);
  if (view) {
    frame_changed_cb(self);
    frame_settled_cb(self);
  }
  if (mapped && view)
    ay_view_watch(view, TRUE);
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

/* At a fractional scale a widget may begin in the middle of one of the screen's pixels. */
static void align_to_pixels(GtkWidget *widget, GtkSnapshot *snapshot) {
  GtkNative *native = gtk_widget_get_native(widget);
  const double scale = ay_widget_scale(widget);
  double x = 0, y = 0;
  graphene_point_t origin;
  if (!gtk_widget_compute_point(widget, GTK_WIDGET(native), &GRAPHENE_POINT_INIT(0, 0), &origin))
    return;
  gtk_native_get_surface_transform(native, &x, &y);
  x += (double)origin.x;
  y += (double)origin.y;
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)(ceil(x * scale) / scale - x),
                                                        (float)(ceil(y * scale) / scale - y)));
}

static void ay_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  AyCanvas *self = AY_CANVAS(widget);
  if (!self->view)
    return;
  const AyTarget *focused = self->by_keyboard ? ay_canvas_focused_target(self) : NULL;
  AyFrame frame = ay_canvas_frame(self);
  align_to_pixels(widget, snapshot);
  frame.cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)frame.area.width, (float)frame.area.height));
  frame.layers = self->layers;
  ay_layers_set_scale(self->layers, ay_widget_scale(widget));
  ay_layers_begin_frame(self->layers);
  cairo_save(frame.cr);
  ay_view_get_scene(self->view)->draw(&frame);
  cairo_restore(frame.cr);
  cairo_new_path(frame.cr);
  ay_canvas_draw_marks(self, &frame);
  if (focused)
    draw_focus(&frame, focused);
  cairo_destroy(frame.cr);
}

static gboolean sync_cb(gpointer data) {
  AyCanvas *self = data;
  self->sync_id = 0;
  if (self->view)
    frame_settled_cb(self);
  return G_SOURCE_REMOVE;
}

static void ay_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  AyCanvas *self = AY_CANVAS(widget);
  const guint commands = self->commands->len;
  if (self->view)
    list_targets(self);
  /* A scene may have other targets at this size, but widgets must not change while they are laid out. */
  if ((!ay_canvas_place_proxies(self) || commands != self->commands->len) && !self->sync_id)
    self->sync_id = g_idle_add(sync_cb, self);
}

static void ay_canvas_map(GtkWidget *widget) {
  AyCanvas *self = AY_CANVAS(widget);
  GTK_WIDGET_CLASS(ay_canvas_parent_class)->map(widget);
  self->has_story = FALSE;
  if (self->view)
    ay_view_watch(self->view, TRUE);
}

static void ay_canvas_unmap(GtkWidget *widget) {
  if (AY_CANVAS(widget)->view)
    ay_view_watch(AY_CANVAS(widget)->view, FALSE);
  GTK_WIDGET_CLASS(ay_canvas_parent_class)->unmap(widget);
}

static void ay_canvas_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_pointer(value, AY_CANVAS(object)->commands);
}

static void ay_canvas_dispose(GObject *object) {
  AyCanvas *self = AY_CANVAS(object);
  ay_canvas_set_view(self, NULL);
  ay_canvas_drop_press(self);
  g_clear_handle_id(&self->sync_id, g_source_remove);
  g_clear_object(&self->move);
  g_clear_object(&self->story);
  ay_remove_children(self);
  G_OBJECT_CLASS(ay_canvas_parent_class)->dispose(object);
}

static void ay_canvas_finalize(GObject *object) {
  AyCanvas *self = AY_CANVAS(object);
  ay_position_unref(self->previous);
  g_object_unref(self->view_signals);
  g_array_unref(self->targets);
  g_array_unref(self->commands);
  g_hash_table_unref(self->proxies);
  ay_layers_free(self->layers);
  g_free(self->description);
  g_free(self->arrow_start);
  G_OBJECT_CLASS(ay_canvas_parent_class)->finalize(object);
}

static void ay_canvas_class_init(AyCanvasClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_canvas_dispose;
  G_OBJECT_CLASS(klass)->finalize = ay_canvas_finalize;
  widget_class->snapshot = ay_canvas_snapshot;
  widget_class->size_allocate = ay_canvas_size_allocate;
  widget_class->map = ay_canvas_map;
  widget_class->unmap = ay_canvas_unmap;
  widget_class->focus = ay_canvas_focus;
  widget_class->grab_focus = ay_canvas_grab_focus;
  gtk_widget_class_set_css_name(widget_class, "canvas");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_install_action(widget_class, "canvas.use", "s", use_cb);
  G_OBJECT_CLASS(klass)->get_property = ay_canvas_get_property;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1, ay_struct_property("commands"));
}

static void animate_cb(double value, gpointer widget) {
  gtk_widget_queue_draw(widget);
}

static AdwAnimation *new_animation(AyCanvas *self) {
  AdwAnimation *animation = adw_timed_animation_new(
      GTK_WIDGET(self), 0, 1, MOVE_MS, adw_callback_animation_target_new(animate_cb, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(animation), ADW_LINEAR);
  return animation;
}

static void ay_canvas_init(AyCanvas *self) {
  self->view_signals = ay_watch_new(AY_TYPE_VIEW, "notify::frame", G_CALLBACK(frame_changed_cb), self);
  g_signal_group_connect_swapped(self->view_signals, "notify::settled-frame", G_CALLBACK(frame_settled_cb),
                                 self);
  self->targets = ay_targets_new();
  self->commands = ay_targets_new();
  self->proxies = g_hash_table_new(g_str_hash, g_str_equal);
  self->layers = ay_layers_new();
  self->move = new_animation(self);
  self->story = new_animation(self);
  g_object_set(self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "width-request",
               AY_CANVAS_LEAST_SIDE, "height-request", AY_CANVAS_LEAST_SIDE, NULL);
  ay_style_track(GTK_WIDGET(self));
  ay_canvas_add_input(self);
}

#include "app/board/canvas.h"

#include "app/board/canvas-input.h"
#include "app/board/proxies.h"
#include "app/compat/announce.h"
#include "app/compat/compat.h"
#include "app/compat/wrap-box.h"
#include "app/output.h"
#include "app/style.h"
#include "app/toast.h"
#include "session/properties.h"

struct _AyCanvas {
  GtkWidget parent_instance;
  AyFollower targets, focus, picture, notices; /* all of the board */
  char *description;                           /* as the screen reader has it */
  AyCursor cursor;
  guint refresh_id, tick_id;
  gint64 last_tick;
};

G_DEFINE_FINAL_TYPE(AyCanvas, ay_canvas, GTK_TYPE_WIDGET)

static guint changed_signal;

AyBoard *ay_canvas_get_board(AyCanvas *self) {
  return self->targets.machine;
}

static void use_cb(GtkWidget *widget, const char *action, GVariant *id) {
  ay_board_use(ay_canvas_get_board(AY_CANVAS(widget)), g_variant_get_string(id, NULL));
}

static void set_stage(AyCanvas *self) {
  const AyFrame stage = ay_style_scene_frame(GTK_WIDGET(self));
  ay_board_set_stage(ay_canvas_get_board(self), &stage);
  ay_board_set_animated(ay_canvas_get_board(self), adw_get_enable_animations(GTK_WIDGET(self)));
}

static void note_focus(AyCanvas *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
  const gboolean is_on_target = focus && gtk_widget_get_parent(focus) == widget;
  if (ay_canvas_get_board(self))
    ay_board_note_focus(ay_canvas_get_board(self), is_on_target || focus == widget,
                        is_on_target ? ay_proxy_get_id(focus) : NULL);
}

static void follow_focus(gpointer data) {
  GtkWidget *widget = data;
  const AyBoard *board = ay_canvas_get_board(data);
  const AyTarget *target = ay_board_get_focus(board);
  GtkWidget *proxy = target ? ay_proxies_find(widget, target->id) : NULL;
  if (proxy && !gtk_widget_is_focus(proxy))
    gtk_widget_grab_focus(proxy);
  else if (!target && ay_board_has_focus(board))
    GTK_WIDGET_CLASS(ay_canvas_parent_class)->grab_focus(widget);
  /* GTK may have refused. */
  if (proxy || !target)
    note_focus(data);
}

static gboolean ay_canvas_grab_focus(GtkWidget *widget) {
  AyBoard *board = ay_canvas_get_board(AY_CANVAS(widget));
  if (!board)
    return FALSE;
  ay_board_take_focus(board);
  follow_focus(widget);
  return TRUE;
}

static gboolean ay_canvas_focus(GtkWidget *widget, GtkDirectionType direction) {
  AyBoard *board = ay_canvas_get_board(AY_CANVAS(widget));
  const gboolean backwards =
      direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;
  if (!board || !ay_board_tab(board, backwards))
    return FALSE;
  follow_focus(widget);
  return TRUE;
}

static void describe(AyCanvas *self) {
  const AyBoard *board = ay_canvas_get_board(self);
  const AyPuzzle *puzzle = ay_view_get_position(ay_board_get_view(board))->puzzle;
  if (ay_text_set(&self->description, ay_board_get_description(board)))
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _(puzzle->title),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, self->description, -1);
}

static void show_targets(gpointer data) {
  AyCanvas *self = data;
  describe(self);
  ay_proxies_update(data, ay_canvas_get_board(self));
  follow_focus(self);
  ay_proxies_prune(data, ay_canvas_get_board(self));
  gtk_widget_queue_allocate(data);
  g_signal_emit(self, changed_signal, 0);
}

static gboolean tick_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  AyCanvas *self = AY_CANVAS(widget);
  AyBoard *board = ay_canvas_get_board(self);
  const gint64 now = MAX(self->last_tick, gdk_frame_clock_get_frame_time(clock));
  if (board)
    ay_board_tick(board, (double)(now - self->last_tick) / G_USEC_PER_SEC);
  self->last_tick = now;
  if (board && ay_board_is_moving(board))
    return G_SOURCE_CONTINUE;
  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void redraw(gpointer data) {
  static const char *const cursors[] = {
      [AY_CURSOR_POINT] = "pointer", [AY_CURSOR_GRAB] = "grab", [AY_CURSOR_DRAW] = "crosshair"};
  AyCanvas *self = data;
  const AyBoard *board = ay_canvas_get_board(self);
  if (self->cursor != ay_board_get_cursor(board)) {
    self->cursor = ay_board_get_cursor(board);
    gtk_widget_set_cursor_from_name(data, cursors[self->cursor]);
  }
  if (ay_board_is_moving(board) && !self->tick_id) {
    self->last_tick = g_get_monotonic_time();
    self->tick_id = gtk_widget_add_tick_callback(data, tick_cb, NULL, NULL);
  }
  gtk_widget_queue_draw(data);
}

/* A link may lead to another page, and so give the canvas another board. */
static void pass_on_notices(gpointer data) {
  g_autoptr(AyBoard) board = ay_machine_ref(ay_canvas_get_board(data));
  AyNoticeKind kind = AY_NOTICE_SHOW;
  for (char *text; (text = ay_board_take_notice(board, &kind)); g_free(text)) {
    if (kind == AY_NOTICE_SHOW)
      ay_toast(data, text);
    else if (kind == AY_NOTICE_SAY)
      ay_announce(data, text);
    else if (kind == AY_NOTICE_POSTER)
      ay_save_poster(GTK_WINDOW(gtk_widget_get_root(data)), ay_board_get_view(board));
    else
      gtk_widget_activate_action(data, "app.open-link", "s", text);
  }
}

void ay_canvas_set_view(AyCanvas *self, AyView *view) {
  g_autoptr(AyBoard) old = ay_machine_ref(ay_canvas_get_board(self));
  if (view == (old ? ay_board_get_view(old) : NULL))
    return;
  g_autoptr(AyBoard) board = view ? ay_board_new(view) : NULL;
  ay_follow(&self->targets, board, AY_BOARD_TARGETS, show_targets, self);
  ay_follow(&self->focus, board, AY_BOARD_FOCUS, follow_focus, self);
  ay_follow(&self->picture, board, AY_BOARD_REDRAW, redraw, self);
  ay_follow(&self->notices, board, AY_BOARD_NOTICE, pass_on_notices, self);
  if (old)
    ay_board_set_shown(old, FALSE);
  if (!board) {
    ay_remove_children(self);
    return;
  }

  ay_board_offer_poster(board);

  set_stage(self);
  note_focus(self);
  ay_board_set_shown(board, gtk_widget_get_mapped(GTK_WIDGET(self)));
  ay_board_refresh(board);
  redraw(self);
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
  AyBoard *board = ay_canvas_get_board(AY_CANVAS(widget));
  if (!board)
    return;
  set_stage(AY_CANVAS(widget));
  align_to_pixels(widget, snapshot);

  cairo_t *cr =
      gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                              (float)gtk_widget_get_height(widget)));
  ay_board_draw(board, cr, ay_widget_scale(widget));
  cairo_destroy(cr);
}

static void refresh_cb(gpointer data) {
  AyCanvas *self = data;
  self->refresh_id = 0;
  if (ay_canvas_get_board(self))
    ay_board_refresh(ay_canvas_get_board(self));
}

/* A scene may have other targets at this size, but widgets must not change while they are laid out. */
static void ay_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  AyCanvas *self = AY_CANVAS(widget);
  const AyBoard *board = ay_canvas_get_board(self);
  if (!board)
    return;
  const guint commands = ay_board_get_commands(board)->len;
  set_stage(self);
  const gboolean is_up_to_date =
      ay_proxies_place(widget, board) && commands == ay_board_get_commands(board)->len;
  if (!is_up_to_date && !self->refresh_id)
    self->refresh_id = g_idle_add_once(refresh_cb, self);
}

static void ay_canvas_map(GtkWidget *widget) {
  AyCanvas *self = AY_CANVAS(widget);
  GTK_WIDGET_CLASS(ay_canvas_parent_class)->map(widget);
  if (!ay_canvas_get_board(self))
    return;
  set_stage(self);
  ay_board_set_shown(ay_canvas_get_board(self), TRUE);
}

static void ay_canvas_unmap(GtkWidget *widget) {
  GTK_WIDGET_CLASS(ay_canvas_parent_class)->unmap(widget);
  if (ay_canvas_get_board(AY_CANVAS(widget)))
    ay_board_set_shown(ay_canvas_get_board(AY_CANVAS(widget)), FALSE);
}

static void ay_canvas_root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(ay_canvas_parent_class)->root(widget);
  g_signal_connect_swapped(gtk_widget_get_root(widget), "notify::focus-widget", G_CALLBACK(note_focus),
                           widget);
}

static void ay_canvas_unroot(GtkWidget *widget) {
  g_signal_handlers_disconnect_by_func(gtk_widget_get_root(widget), note_focus, widget);
  GTK_WIDGET_CLASS(ay_canvas_parent_class)->unroot(widget);
}

static void ay_canvas_dispose(GObject *object) {
  AyCanvas *self = AY_CANVAS(object);
  ay_canvas_set_view(self, NULL);
  g_clear_handle_id(&self->refresh_id, g_source_remove);
  g_clear_pointer(&self->description, g_free);
  G_OBJECT_CLASS(ay_canvas_parent_class)->dispose(object);
}

static void ay_canvas_class_init(AyCanvasClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_canvas_dispose;
  widget_class->snapshot = ay_canvas_snapshot;
  widget_class->size_allocate = ay_canvas_size_allocate;
  widget_class->map = ay_canvas_map;
  widget_class->unmap = ay_canvas_unmap;
  widget_class->root = ay_canvas_root;
  widget_class->unroot = ay_canvas_unroot;
  widget_class->focus = ay_canvas_focus;
  widget_class->grab_focus = ay_canvas_grab_focus;
  gtk_widget_class_set_css_name(widget_class, "canvas");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_install_action(widget_class, "canvas.use", "s", use_cb);
  changed_signal = ay_plain_signal("changed", AY_TYPE_CANVAS);
}

static void ay_canvas_init(AyCanvas *self) {
  g_object_set(self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "width-request",
               AY_BOARD_LEAST_SIDE, "height-request", AY_BOARD_LEAST_SIDE, NULL);
  ay_style_track(GTK_WIDGET(self));
  ay_forward_input(GTK_WIDGET(self), &self->targets);
}

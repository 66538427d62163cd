#include "app/widgets/canvas-targets.h"

#include "core/text.h"
#include "core/wording.h"

/* An unseen widget that stands for a target, for the focus and the screen reader. */
G_DECLARE_FINAL_TYPE(AyProxy, ay_proxy, AY, PROXY, GtkWidget)

struct _AyProxy {
  GtkWidget parent_instance;
  char *id, *name;
};

G_DEFINE_FINAL_TYPE(AyProxy, ay_proxy, GTK_TYPE_WIDGET)

static void activate_cb(GtkWidget *widget, const char *name, GVariant *parameter) {
  gtk_widget_activate_action(widget, "canvas.use", "s", AY_PROXY(widget)->id);
}

static void ay_proxy_finalize(GObject *object) {
  g_free(AY_PROXY(object)->id);
  g_free(AY_PROXY(object)->name);
  G_OBJECT_CLASS(ay_proxy_parent_class)->finalize(object);
}

static void ay_proxy_class_init(AyProxyClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = ay_proxy_finalize;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_BUTTON);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "target.activate", NULL, activate_cb);
}

static void ay_proxy_init(AyProxy *self) {
  g_object_set(self, "focusable", TRUE, "can-target", FALSE, NULL);
}

static AyPoint centre_of(const AyTarget *target) {
  return ay_rect_centre(ay_shape_bounds(&target->shape));
}

const AyTarget *ay_canvas_focused_target(AyCanvas *self) {
  GtkWidget *child = gtk_widget_get_focus_child(GTK_WIDGET(self));
  return child ? ay_targets_find(self->targets, AY_PROXY(child)->id) : NULL;
}

void ay_canvas_focus_target(AyCanvas *self, const AyTarget *target) {
  AyProxy *proxy = target ? g_hash_table_lookup(self->proxies, target->id) : NULL;
  if (!proxy)
    return;
  self->focus_place = centre_of(target);
  gtk_widget_grab_focus(GTK_WIDGET(proxy));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean is_usable(const AyTarget *target) {
  const AyAction *action = &target->action;
  return target->kind != AY_TARGET_BUTTON ||
         (!action->message &&
          (action->move || action->set || action->open || (action->select && *action->select)));
}

/* Whether the game has moved on so far that no single arrow key leads from here to a move. */
static gboolean is_left_behind(AyCanvas *self, const AyTarget *target) {
  static const int ways[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
    const AyTarget *next = ay_targets_step(self->targets, target, ways[i][0], ways[i][1]);
    if (next && is_usable(next))
      return FALSE;
  }
  return !is_usable(target);
}

/* A target that can be used comes before any that cannot. */
static const AyTarget *find_nearest(AyCanvas *self, gboolean buttons_only) {
  const AyTarget *nearest = NULL;
  for (guint i = 0; i < self->targets->len; i++) {
    const AyTarget *target = ay_targets_get(self->targets, i);
    if ((!buttons_only || target->kind == AY_TARGET_BUTTON) &&
        (!nearest || is_usable(target) > is_usable(nearest) ||
         (is_usable(target) == is_usable(nearest) &&
          ay_point_distance(centre_of(target), self->focus_place) <
              ay_point_distance(centre_of(nearest), self->focus_place))))
      nearest = target;
  }
  return nearest;
}

gboolean ay_canvas_grab_focus(GtkWidget *widget) {
  AyCanvas *self = (AyCanvas *)widget;
  const AyTarget *target = find_nearest(self, FALSE);
  if (!target)
    return GTK_WIDGET_CLASS(g_type_class_peek(GTK_TYPE_WIDGET))->grab_focus(widget);
  ay_canvas_focus_target(self, target);
  return TRUE;
}

gboolean ay_canvas_focus(GtkWidget *widget, GtkDirectionType direction) {
  AyCanvas *self = (AyCanvas *)widget;
  const AyTarget *focused = ay_canvas_focused_target(self);
  const AyTarget *button = focused && focused->kind == AY_TARGET_BUTTON ? focused : find_nearest(self, TRUE);
  g_autoptr(GPtrArray) stops = g_ptr_array_new();
  if (button)
    g_ptr_array_add(stops, (gpointer)button);
  for (guint i = 0; i < self->targets->len; i++)
    if (ay_targets_get(self->targets, i)->kind != AY_TARGET_BUTTON)
      g_ptr_array_add(stops, (gpointer)ay_targets_get(self->targets, i));
  if (stops->len == 0)
    return !gtk_widget_is_focus(widget) && ay_canvas_grab_focus(widget);

  const gboolean backwards =
      direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;
  guint index = 0;
  if (g_ptr_array_find(stops, focused, &index))
    index += backwards ? -1 : 1;
  else
    index = backwards ? stops->len - 1 : 0;
  if (index >= stops->len)
    return FALSE;
  self->by_keyboard = TRUE;
  ay_canvas_focus_target(self, stops->pdata[index]);
  return TRUE;
}

/* With Answers on, a move's name holds what its badge shows. */
static char *name_of(AyCanvas *self, const AyTarget *target) {
  const AyMoveValue *move = target->action.move && ay_view_get_show(self->view) & AY_SHOW_ANSWERS
                                ? ay_analysis_find(ay_view_get_analysis(self->view), target->action.move)
                                : NULL;
  g_autofree char *verdict = move ? ay_wording_verdict(ay_view_get_position(self->view), move->value) : NULL;
  return g_strjoin(". ", target->name, verdict, NULL);
}

static void update_proxy(AyCanvas *self, const AyTarget *target) {
  g_autofree char *name = name_of(self, target);
  AyProxy *proxy = g_hash_table_lookup(self->proxies, target->id);
  if (!proxy) {
    proxy = g_object_new(ay_proxy_get_type(), NULL);
    proxy->id = g_strdup(target->id);
    g_hash_table_insert(self->proxies, proxy->id, proxy);
    gtk_widget_set_parent(GTK_WIDGET(proxy), GTK_WIDGET(self));
  }
  if (g_strcmp0(proxy->name, name) != 0) {
    ay_text_set(&proxy->name, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(proxy), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  }
}

void ay_canvas_sync_proxies(AyCanvas *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  for (guint i = 0; i < self->targets->len; i++)
    update_proxy(self, ay_targets_get(self->targets, i));
  const AyTarget *focused = ay_canvas_focused_target(self);
  const gboolean has_moved = self->synced_key != self->shown->key;
  self->synced_key = self->shown->key;
  if (gtk_widget_is_focus(widget) ||
      (gtk_widget_get_focus_child(widget) && (!focused || (has_moved && is_left_behind(self, focused)))))
    ay_canvas_grab_focus(widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget), *next; child; child = next) {
    next = gtk_widget_get_next_sibling(child);
    if (!ay_targets_find(self->targets, AY_PROXY(child)->id)) {
      g_hash_table_remove(self->proxies, AY_PROXY(child)->id);
      gtk_widget_unparent(child);
    }
  }
  gtk_widget_queue_allocate(widget);
}

gboolean ay_canvas_place_proxies(AyCanvas *self) {
  guint placed = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self)); child;
       child = gtk_widget_get_next_sibling(child)) {
    const AyTarget *target = ay_targets_find(self->targets, AY_PROXY(child)->id);
    const AyRect bounds = target ? ay_shape_bounds(&target->shape) : (AyRect){0};
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(
        child, &(GtkAllocation){(int)bounds.x, (int)bounds.y, (int)bounds.width, (int)bounds.height}, -1);
    placed += target != NULL;
  }
  return placed == self->targets->len && placed == g_hash_table_size(self->proxies);
}

#include "app/board/proxies.h"

G_DECLARE_FINAL_TYPE(AyProxy, ay_proxy, AY, PROXY, GtkWidget)

struct _AyProxy {
  GtkWidget parent_instance;
  char *id, *name;
};

G_DEFINE_FINAL_TYPE(AyProxy, ay_proxy, GTK_TYPE_WIDGET)

const char *ay_proxy_get_id(GtkWidget *proxy) {
  return AY_PROXY(proxy)->id;
}

static void activate_cb(GtkWidget *widget, const char *name, GVariant *parameter) {
  gtk_widget_activate_action(widget, "canvas.use", "s", ay_proxy_get_id(widget));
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

GtkWidget *ay_proxies_find(GtkWidget *canvas, const char *id) {
  GtkWidget *child = gtk_widget_get_first_child(canvas);
  while (child && !g_str_equal(ay_proxy_get_id(child), id))
    child = gtk_widget_get_next_sibling(child);
  return child;
}

static AyProxy *add_proxy(GtkWidget *canvas, const char *id) {
  AyProxy *proxy = g_object_new(ay_proxy_get_type(), NULL);
  proxy->id = g_strdup(id);
  gtk_widget_set_parent(GTK_WIDGET(proxy), canvas);
  return proxy;
}

void ay_proxies_update(GtkWidget *canvas, const AyBoard *board) {
  g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
  for (GtkWidget *child = gtk_widget_get_first_child(canvas); child;
       child = gtk_widget_get_next_sibling(child))
    g_hash_table_insert(by_id, AY_PROXY(child)->id, child);

  const AyTargets *targets = ay_board_get_targets(board);
  for (guint i = 0; i < targets->len; i++) {
    const AyTarget *target = ay_targets_get(targets, i);
    AyProxy *proxy = g_hash_table_lookup(by_id, target->id);
    if (!proxy)
      proxy = add_proxy(canvas, target->id);
    g_autofree char *name = ay_board_name_target(board, target);
    if (ay_text_set(&proxy->name, name))
      gtk_accessible_update_property(GTK_ACCESSIBLE(proxy), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  }
}

void ay_proxies_prune(GtkWidget *canvas, const AyBoard *board) {
  for (GtkWidget *child = gtk_widget_get_first_child(canvas), *next; child; child = next) {
    next = gtk_widget_get_next_sibling(child);
    if (!ay_targets_find(ay_board_get_targets(board), ay_proxy_get_id(child)))
      gtk_widget_unparent(child);
  }
}

gboolean ay_proxies_place(GtkWidget *canvas, const AyBoard *board) {
  const AyTargets *targets = ay_board_get_targets(board);
  guint count = 0, placed = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(canvas); child;
       child = gtk_widget_get_next_sibling(child)) {
    const AyTarget *target = ay_targets_find(targets, ay_proxy_get_id(child));
    const AyRect bounds = target ? ay_shape_bounds(&target->shape) : (AyRect){0};
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(
        child, &(GtkAllocation){(int)bounds.x, (int)bounds.y, (int)bounds.width, (int)bounds.height}, -1);
    count++;
    placed += target != NULL;
  }
  return placed == targets->len && placed == count;
}

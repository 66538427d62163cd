#include "app/widgets/fold.h"

#include "app/kit.h"

struct _AyFold {
  GtkWidget parent_instance;
  int threshold, pane_width;
  gboolean at_end, open, folded, should_fold;
  guint fold_id;
};

G_DEFINE_FINAL_TYPE(AyFold, ay_fold, GTK_TYPE_WIDGET)

typedef enum {
  PROP_THRESHOLD = 1,
  PROP_PANE_WIDTH,
  PROP_AT_END,
  PROP_OPEN,
  PROP_FOLDED
} Property;

static GtkWidget *content_of(AyFold *self) {
  return gtk_widget_get_first_child(GTK_WIDGET(self));
}
static GtkWidget *pane_of(AyFold *self) {
  return gtk_widget_get_last_child(GTK_WIDGET(self));
}
gboolean ay_fold_is_folded(AyFold *self) {
  return self->folded;
}
void ay_fold_close(AyFold *self) {
  g_object_set(self, "open", FALSE, NULL);
}

static void update(AyFold *self) {
  const gboolean covers = self->folded && self->open;
  gtk_widget_set_child_visible(pane_of(self), !self->folded || self->open);
  gtk_widget_set_can_target(content_of(self), !covers);
  ay_set_class(self, "covered", covers);
  if (covers)
    gtk_widget_child_focus(pane_of(self), GTK_DIR_TAB_FORWARD);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static gboolean fold_cb(gpointer data) {
  AyFold *self = data;
  self->fold_id = 0;
  self->folded = self->should_fold;
  ay_fold_close(self);
  update(self);
  g_object_notify(data, "folded");
  return G_SOURCE_REMOVE;
}

static int least_size(GtkWidget *child, GtkOrientation orientation, int for_size) {
  int least = 0;
  gtk_widget_measure(child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static void place(GtkWidget *child, int x, int width, int height) {
  width = MAX(width, least_size(child, GTK_ORIENTATION_HORIZONTAL, -1));
  gtk_widget_size_allocate(
      child, &(GtkAllocation){x, 0, width, MAX(height, least_size(child, GTK_ORIENTATION_VERTICAL, width))},
      -1);
}

static void ay_fold_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  AyFold *self = AY_FOLD(widget);
  const int pane = MAX(self->pane_width, least_size(pane_of(self), GTK_ORIENTATION_HORIZONTAL, -1));
  const gboolean on_the_right = self->at_end != (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL);
  /* Large text widens the pane, and then it folds sooner. */
  self->should_fold = width < self->threshold * pane / self->pane_width;
  const int beside = self->should_fold ? 0 : pane;
  place(content_of(self), on_the_right ? 0 : beside, width - beside, height);
  if (gtk_widget_get_child_visible(pane_of(self))) {
    const int hidden = self->should_fold && !self->open ? pane : 0;
    place(pane_of(self), on_the_right ? width - pane + hidden : -hidden, pane, height);
  }
  /* Widgets must not change while they are laid out. */
  if (self->should_fold != self->folded && !self->fold_id)
    self->fold_id = g_idle_add_full(G_PRIORITY_DEFAULT, fold_cb, self, NULL);
}

static void pressed_cb(AyFold *self, int count, double x, double y) {
  if (self->open && gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) == GTK_WIDGET(self))
    ay_fold_close(self);
}

static gboolean escape_cb(GtkWidget *widget, GVariant *arguments, gpointer data) {
  const gboolean was_open = AY_FOLD(widget)->open;
  ay_fold_close(AY_FOLD(widget));
  return was_open;
}

static void ay_fold_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_boolean(value, id == PROP_OPEN ? AY_FOLD(object)->open : AY_FOLD(object)->folded);
}

static void ay_fold_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  AyFold *self = AY_FOLD(object);
  if (id == PROP_THRESHOLD)
    self->threshold = g_value_get_int(value);
  else if (id == PROP_PANE_WIDTH)
    self->pane_width = g_value_get_int(value);
  else if (id == PROP_AT_END)
    self->at_end = g_value_get_boolean(value);
  else if (self->open != g_value_get_boolean(value)) {
    self->open = !self->open;
    update(self);
  }
}

static void ay_fold_dispose(GObject *object) {
  g_clear_handle_id(&AY_FOLD(object)->fold_id, g_source_remove);
  ay_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(ay_fold_parent_class)->dispose(object);
}

static void ay_fold_class_init(AyFoldClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = ay_fold_get_property;
  object_class->set_property = ay_fold_set_property;
  object_class->dispose = ay_fold_dispose;
  GTK_WIDGET_CLASS(klass)->size_allocate = ay_fold_size_allocate;
  g_object_class_install_property(
      object_class, PROP_THRESHOLD,
      g_param_spec_int("threshold", NULL, NULL, 0, G_MAXSHORT, 0, G_PARAM_WRITABLE));
  g_object_class_install_property(
      object_class, PROP_PANE_WIDTH,
      g_param_spec_int("pane-width", NULL, NULL, 1, G_MAXSHORT, 1, G_PARAM_WRITABLE));
  g_object_class_install_property(object_class, PROP_AT_END,
                                  g_param_spec_boolean("at-end", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  g_object_class_install_property(object_class, PROP_OPEN,
                                  g_param_spec_boolean("open", NULL, NULL, FALSE, G_PARAM_READWRITE));
  g_object_class_install_property(object_class, PROP_FOLDED,
                                  g_param_spec_boolean("folded", NULL, NULL, FALSE, G_PARAM_READABLE));
  gtk_widget_class_add_binding(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, escape_cb, NULL);
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "fold");
}

static void ay_fold_init(AyFold *self) {
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(pressed_cb), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

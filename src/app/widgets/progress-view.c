#include "app/widgets/progress-view.h"

#include "session/properties.h"

struct _AyProgressView {
  GtkBox parent_instance;
  AyActivity *activity;
  GSignalGroup *activity_signals;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE(AyProgressView, ay_progress_view, GTK_TYPE_BOX)

static void update(AyProgressView *self) {
  const gboolean is_slow = ay_activity_is_slow(self->activity);
  gtk_widget_set_visible(GTK_WIDGET(self), is_slow);
  if (is_slow && ay_activity_get_fraction(self->activity) >= 0)
    gtk_progress_bar_set_fraction(self->bar, ay_activity_get_fraction(self->activity));
  else if (is_slow)
    gtk_progress_bar_pulse(self->bar);
}

static void set_activity(AyProgressView *self, AyActivity *activity) {
  if (!self->activity_signals || !g_set_object(&self->activity, activity))
    return;
  g_signal_group_set_target(self->activity_signals, activity);
  g_object_notify(G_OBJECT(self), "activity");
  update(self);
}

static void ay_progress_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_object(value, AY_PROGRESS_VIEW(object)->activity);
}

static void ay_progress_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  set_activity(AY_PROGRESS_VIEW(object), g_value_get_object(value));
}

static void ay_progress_view_dispose(GObject *object) {
  AyProgressView *self = AY_PROGRESS_VIEW(object);
  g_clear_object(&self->activity_signals);
  g_clear_object(&self->activity);
  G_OBJECT_CLASS(ay_progress_view_parent_class)->dispose(object);
}

static void ay_progress_view_class_init(AyProgressViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_progress_view_dispose;
  G_OBJECT_CLASS(klass)->get_property = ay_progress_view_get_property;
  G_OBJECT_CLASS(klass)->set_property = ay_progress_view_set_property;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  ay_object_property("activity", AY_TYPE_ACTIVITY, AY_WRITABLE));
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/progress.ui");
  gtk_widget_class_bind_template_child(widget_class, AyProgressView, bar);
}

static void ay_progress_view_init(AyProgressView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->activity_signals = ay_watch_new(AY_TYPE_ACTIVITY, "polled", G_CALLBACK(update), self);
  g_signal_group_connect_swapped(self->activity_signals, "notify::slow", G_CALLBACK(update), self);
}

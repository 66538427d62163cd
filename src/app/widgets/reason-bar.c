#include "app/widgets/reason-bar.h"

#include "app/compat/announce.h"
#include "app/widgets/paragraph.h"
#include "session/properties.h"

struct _AyReasonBar {
  GtkBox parent_instance;
  AyStepper *stepper;
  GSignalGroup *stepper_signals;
  guint told; /* the hash of the sentence that was last announced */
};

G_DEFINE_FINAL_TYPE(AyReasonBar, ay_reason_bar, GTK_TYPE_BOX)

static void announce_cb(AyReasonBar *self) {
  const AyReasonStep *step = ay_stepper_get_step(self->stepper);
  if (step && g_str_hash(step->text) != self->told && gtk_widget_get_root(GTK_WIDGET(self)))
    ay_announce(GTK_WIDGET(self), step->text);
  self->told = step ? g_str_hash(step->text) : 0;
}

void ay_reason_bar_set_stepper(AyReasonBar *self, AyStepper *stepper) {
  g_signal_group_set_target(self->stepper_signals, stepper);
  g_set_object(&self->stepper, stepper);
  g_object_notify(G_OBJECT(self), "stepper");
}

static void ay_reason_bar_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_object(value, AY_REASON_BAR(object)->stepper);
}

static void ay_reason_bar_dispose(GObject *object) {
  g_clear_object(&AY_REASON_BAR(object)->stepper_signals);
  g_clear_object(&AY_REASON_BAR(object)->stepper);
  G_OBJECT_CLASS(ay_reason_bar_parent_class)->dispose(object);
}

static void ay_reason_bar_class_init(AyReasonBarClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_reason_bar_dispose;
  G_OBJECT_CLASS(klass)->get_property = ay_reason_bar_get_property;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  ay_object_property("stepper", AY_TYPE_STEPPER, AY_READABLE));
  g_type_ensure(AY_TYPE_PARAGRAPH);
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), "/ui/reason-bar.ui");
}

static void ay_reason_bar_init(AyReasonBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->stepper_signals = ay_watch_new(AY_TYPE_STEPPER, "notify::text", G_CALLBACK(announce_cb), self);
}

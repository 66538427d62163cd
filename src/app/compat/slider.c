#include "app/compat/slider.h"

#include <glib/gi18n.h>

struct _AySlider {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(AySlider, ay_slider, ADW_TYPE_BIN)

/* This is the earliest version that was seen to pass a value's text on. */
#if GTK_CHECK_VERSION(4, 22, 0)
void ay_slider_describe(AySlider *self, const char *title, const char *value) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(adw_bin_get_child(ADW_BIN(self))),
                                 GTK_ACCESSIBLE_PROPERTY_LABEL, title, GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                 value, -1);
}

static void ay_slider_class_init(AySliderClass *klass) {
}

static void ay_slider_init(AySlider *self) {
}
#else
/* A scale always tells its number, which may be a logarithm. So the holder, which has none, takes the focus
 * in its place, and has the value in its name. */
void ay_slider_describe(AySlider *self, const char *title, const char *value) {
  g_autofree char *name = g_strdup_printf(_("%s: %s"), title, value);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_accessible_update_property(GTK_ACCESSIBLE(adw_bin_get_child(ADW_BIN(self))),
                                 GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static gboolean key_pressed_cb(GtkEventControllerKey *keys, guint key, guint code, GdkModifierType modifiers,
                               AdwBin *self) {
  return gtk_event_controller_key_forward(keys, adw_bin_get_child(self));
}

static void child_changed_cb(AdwBin *self) {
  if (adw_bin_get_child(self))
    gtk_widget_set_can_focus(adw_bin_get_child(self), FALSE);
}

static void ay_slider_class_init(AySliderClass *klass) {
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void ay_slider_init(AySlider *self) {
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect(keys, "key-pressed", G_CALLBACK(key_pressed_cb), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  g_signal_connect(self, "notify::child", G_CALLBACK(child_changed_cb), NULL);
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_widget_add_css_class(GTK_WIDGET(self), "slider-holder");
}
#endif

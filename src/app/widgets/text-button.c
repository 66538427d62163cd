#include "app/widgets/text-button.h"

#include "session/properties.h"

struct _AyTextButton {
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE(AyTextButton, ay_text_button, GTK_TYPE_BUTTON)

GtkWidget *ay_text_button_new(const char *text) {
  return g_object_new(AY_TYPE_TEXT_BUTTON, "text", text, NULL);
}

void ay_text_button_set_text(gpointer button, const char *text) {
  if (g_strcmp0(gtk_button_get_label(button), text) == 0)
    return;
  gtk_button_set_label(button, text);
  g_object_set(gtk_button_get_child(button), "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
               GTK_JUSTIFY_CENTER, NULL);
}

static void ay_text_button_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  ay_text_button_set_text(object, g_value_get_string(value));
}

static void ay_text_button_class_init(AyTextButtonClass *klass) {
  G_OBJECT_CLASS(klass)->set_property = ay_text_button_set_property;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1, ay_text_property("text", G_PARAM_WRITABLE));
}

static void ay_text_button_init(AyTextButton *self) {
}

void ay_button_abbreviate(GtkWidget *button, const char *label, const char *icon) {
  g_object_set(button, icon ? "icon-name" : "label", icon ? icon : label, "tooltip-text", icon ? label : NULL,
               NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

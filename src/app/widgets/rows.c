#include "app/widgets/rows.h"

#include "session/properties.h"

struct _AySwitchRow {
  AdwActionRow parent_instance;
  GtkSwitch *toggle;
};

G_DEFINE_FINAL_TYPE(AySwitchRow, ay_switch_row, ADW_TYPE_ACTION_ROW)

GtkSwitch *ay_switch_row_get_switch(gpointer row) {
  return AY_SWITCH_ROW(row)->toggle;
}

static gboolean follow_action_cb(gpointer data) {
  const AySwitchRow *self = data;
  if (gtk_widget_get_parent(data))
    gtk_widget_set_visible(data, gtk_widget_get_sensitive(GTK_WIDGET(self->toggle)));
  return G_SOURCE_REMOVE;
}

/* A switch finds its action while its row is being put into a window, when nothing may be shown or hidden. */
static void follow_action_soon(AySwitchRow *self) {
  g_idle_add_full(G_PRIORITY_HIGH_IDLE, follow_action_cb, g_object_ref(self), g_object_unref);
}

static void ay_switch_row_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  gtk_actionable_set_action_name(GTK_ACTIONABLE(AY_SWITCH_ROW(object)->toggle), g_value_get_string(value));
  g_signal_connect_object(AY_SWITCH_ROW(object)->toggle, "notify::sensitive", G_CALLBACK(follow_action_soon),
                          object, G_CONNECT_SWAPPED);
  follow_action_soon(AY_SWITCH_ROW(object));
}

static void ay_switch_row_class_init(AySwitchRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->set_property = ay_switch_row_set_property;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  ay_text_property("switch-action", G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/switch-row.ui");
  gtk_widget_class_bind_template_child(widget_class, AySwitchRow, toggle);
}

static void ay_switch_row_init(AySwitchRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

struct _AyChoiceRow {
  AdwComboRow parent_instance;
};

G_DEFINE_FINAL_TYPE(AyChoiceRow, ay_choice_row, ADW_TYPE_COMBO_ROW)

AdwComboRow *ay_choice_row_new(const char *title, const char *const *choices) {
  g_autoptr(GtkStringList) model = gtk_string_list_new(choices);
  return g_object_new(AY_TYPE_CHOICE_ROW, "title", title, "model", model, NULL);
}

static void ay_choice_row_class_init(AyChoiceRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/choice-row.ui");
}

static void ay_choice_row_init(AyChoiceRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

#include "app/editor/field.h"

#include "app/widgets/paragraph.h"
#include "session/properties.h"

struct _AyField {
  GtkBox parent_instance;
  GtkWidget *title;
  GtkTextView *text;
  AyGesture gesture;
  gboolean setting, typing;
};

G_DEFINE_FINAL_TYPE(AyField, ay_field, GTK_TYPE_BOX)

static guint edited_signal;

char *ay_field_dup_text(AyField *self) {
  g_autofree char *typed = NULL;
  g_object_get(gtk_text_view_get_buffer(self->text), "text", &typed, NULL);
  g_strstrip(g_strdelimit(typed, "\r\n\t", ' '));
  return *typed ? g_utf8_substring(typed, 0, MIN(g_utf8_strlen(typed, -1), AY_MAX_STEP_CHARACTERS)) : NULL;
}

void ay_field_set_text(AyField *self, const char *text) {
  g_autofree char *shown = ay_field_dup_text(self);
  if (self->typing || g_strcmp0(shown, text) == 0)
    return;
  self->setting = TRUE;
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->text), text ? text : "", -1);
  self->setting = FALSE;
  self->gesture = ay_gesture_new();
}

AyGesture ay_field_get_gesture(AyField *self) {
  return self->gesture;
}

static void entered_cb(AyField *self) {
  self->gesture = ay_gesture_new();
}

static void changed_cb(AyField *self) {
  if (self->setting)
    return;
  self->typing = TRUE;
  g_signal_emit(self, edited_signal, 0);
  self->typing = FALSE;
}

static gboolean ay_field_grab_focus(GtkWidget *widget) {
  g_signal_emit_by_name(AY_FIELD(widget)->text, "select-all", TRUE);
  return gtk_widget_grab_focus(GTK_WIDGET(AY_FIELD(widget)->text));
}

static void ay_field_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  AyField *self = AY_FIELD(object);
  ay_paragraph_set_text(self->title, g_value_get_string(value));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->text), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 g_value_get_string(value), -1);
}

static void ay_field_class_init(AyFieldClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->set_property = ay_field_set_property;
  widget_class->grab_focus = ay_field_grab_focus;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1, ay_text_property("title", G_PARAM_WRITABLE));
  edited_signal =
      g_signal_new("edited", AY_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure(AY_TYPE_PARAGRAPH);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/editor/field.ui");
  gtk_widget_class_bind_template_child(widget_class, AyField, title);
  gtk_widget_class_bind_template_child(widget_class, AyField, text);
  gtk_widget_class_bind_template_callback(widget_class, entered_cb);
}

static void ay_field_init(AyField *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* Undo is the lesson's, so that there is only one. */
  gtk_text_buffer_set_enable_undo(gtk_text_view_get_buffer(self->text), FALSE);
  g_signal_connect_object(gtk_text_view_get_buffer(self->text), "changed", G_CALLBACK(changed_cb), self,
                          G_CONNECT_SWAPPED);
}

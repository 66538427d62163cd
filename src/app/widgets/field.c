#include "app/widgets/field.h"

#include "app/toast.h"
#include "app/widgets/paragraph.h"
#include "session/properties.h"
#include "teach/lesson.h"

struct _AyField {
  GtkBox parent_instance;
  GtkWidget *title;
  GtkTextView *text;
  AyGesture gesture;
  gboolean has_paragraphs;
  gboolean setting, typing;
  char *before;        /* the text when the person's last action began */
  gboolean is_refused; /* that action */
};

G_DEFINE_FINAL_TYPE(AyField, ay_field, GTK_TYPE_BOX)

enum {
  PROP_TITLE = 1,
  PROP_HAS_PARAGRAPHS
};

static guint edited_signal;

char *ay_field_dup_text(AyField *self) {
  g_autofree char *typed = NULL;
  g_object_get(gtk_text_view_get_buffer(self->text), "text", &typed, NULL);
  g_autoptr(GString) text = g_string_new(typed);
  g_string_replace(text, "\r\n", "\n", 0);
  g_strdelimit(text->str, self->has_paragraphs ? "\r\t" : "\r\n\t", ' ');
  g_strstrip(text->str);
  return *text->str ? g_strdup(text->str) : NULL;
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

static void action_begun_cb(AyField *self, GtkTextBuffer *buffer) {
  g_free(self->before);
  g_object_get(buffer, "text", &self->before, NULL);
  self->is_refused = FALSE;
}

/* A longer text, from a file, can still be worked on. */
static void inserting_cb(AyField *self, GtkTextIter *where, const char *text, int length,
                         GtkTextBuffer *buffer) {
  const long held = gtk_text_buffer_get_char_count(buffer);
  const long total = g_utf8_strlen(text, length) + (held > AY_MAX_STEP_CHARACTERS ? 0 : held);
  if (self->setting || total <= AY_MAX_STEP_CHARACTERS)
    return;
  g_signal_stop_emission_by_name(buffer, "insert-text");
  self->is_refused = TRUE;
  g_autofree char *news =
      g_strdup_printf(_("Nothing was added: that would make %1$ld characters, and the limit is %2$d"), total,
                      AY_MAX_STEP_CHARACTERS);
  ay_toast(self, news);
}

/* A paste that is refused must not cost the selection that it was to replace. */
static void action_ended_cb(AyField *self, GtkTextBuffer *buffer) {
  if (self->is_refused && self->before) {
    self->setting = TRUE;
    gtk_text_buffer_set_text(buffer, self->before, -1);
    self->setting = FALSE;
    changed_cb(self);
  }
  g_clear_pointer(&self->before, g_free);
}

static gboolean ay_field_grab_focus(GtkWidget *widget) {
  g_signal_emit_by_name(AY_FIELD(widget)->text, "select-all", TRUE);
  return gtk_widget_grab_focus(GTK_WIDGET(AY_FIELD(widget)->text));
}

static void ay_field_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  AyField *self = AY_FIELD(object);
  if (id == PROP_HAS_PARAGRAPHS) {
    self->has_paragraphs = g_value_get_boolean(value);
    return;
  }
  ay_paragraph_set_text(self->title, g_value_get_string(value));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->text), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 g_value_get_string(value), -1);
}

static void ay_field_class_init(AyFieldClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->set_property = ay_field_set_property;
  widget_class->grab_focus = ay_field_grab_focus;
  g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_TITLE,
                                  ay_text_property("title", G_PARAM_WRITABLE));
  g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_HAS_PARAGRAPHS,
                                  ay_flag_property("has-paragraphs", G_PARAM_WRITABLE));
  edited_signal = ay_plain_signal("edited", AY_TYPE_FIELD);
  g_type_ensure(AY_TYPE_PARAGRAPH);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/field.ui");
  gtk_widget_class_bind_template_child(widget_class, AyField, title);
  gtk_widget_class_bind_template_child(widget_class, AyField, text);
  gtk_widget_class_bind_template_callback(widget_class, entered_cb);
}

static void ay_field_init(AyField *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->text);
  /* Undo is the lesson's, so that there is only one. */
  gtk_text_buffer_set_enable_undo(buffer, FALSE);
  g_signal_connect_object(buffer, "changed", G_CALLBACK(changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(buffer, "begin-user-action", G_CALLBACK(action_begun_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(buffer, "insert-text", G_CALLBACK(inserting_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(buffer, "end-user-action", G_CALLBACK(action_ended_cb), self, G_CONNECT_SWAPPED);
}

#include "app/widgets/paragraph.h"

#include "session/properties.h"

enum {
  LEAST_CHARACTERS = 6 /* GTK lays a label out at its least width, which letter by letter is very slow */
};

struct _AyParagraph {
  AdwBin parent_instance;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(AyParagraph, ay_paragraph, ADW_TYPE_BIN)

enum {
  PROP_TEXT = 1,
  PROP_CENTRED
};

GtkWidget *ay_paragraph_new(const char *text, const char *style) {
  return g_object_new(AY_TYPE_PARAGRAPH, "text", text, "css-classes", (const char *const[]){style, NULL},
                      NULL);
}

const char *ay_paragraph_get_text(gpointer paragraph) {
  return gtk_label_get_text(AY_PARAGRAPH(paragraph)->label);
}

void ay_paragraph_set_text(gpointer paragraph, const char *text) {
  /* A label lays its text out again even if it is the same. */
  if (!g_str_equal(ay_paragraph_get_text(paragraph), text ? text : ""))
    gtk_label_set_text(AY_PARAGRAPH(paragraph)->label, text ? text : "");
  const gboolean is_long = text && g_utf8_strlen(text, -1) > 2L * LEAST_CHARACTERS;
  gtk_label_set_width_chars(AY_PARAGRAPH(paragraph)->label, is_long ? LEAST_CHARACTERS : -1);
  gtk_widget_set_visible(paragraph, text && *text);
  /* One that takes the focus can be scrolled to, and heard, by keyboard. */
  if (gtk_widget_get_focusable(paragraph))
    gtk_accessible_update_property(paragraph, GTK_ACCESSIBLE_PROPERTY_LABEL, text ? text : "", -1);
}

static void ay_paragraph_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  if (id == PROP_TEXT)
    ay_paragraph_set_text(object, g_value_get_string(value));
  else if (g_value_get_boolean(value))
    g_object_set(AY_PARAGRAPH(object)->label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
}

static void ay_paragraph_class_init(AyParagraphClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  const GtkWidgetClass *plain = g_type_class_peek(GTK_TYPE_WIDGET);
  /* A newer AdwBin only passes the focus on to its child. */
  GTK_WIDGET_CLASS(klass)->focus = plain->focus;
  GTK_WIDGET_CLASS(klass)->grab_focus = plain->grab_focus;
  object_class->set_property = ay_paragraph_set_property;
  g_object_class_install_property(object_class, PROP_TEXT, ay_text_property("text", G_PARAM_WRITABLE));
  g_object_class_install_property(object_class, PROP_CENTRED, ay_flag_property("centred", G_PARAM_WRITABLE));
}

static void ay_paragraph_init(AyParagraph *self) {
  self->label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                             "yalign", 0.0, NULL);
  g_object_set(self, "child", self->label, "visible", FALSE, NULL);
}

#include "app/setup/param-field.h"

#include "app/compat/announce.h"
#include "app/compat/slider.h"
#include "app/style.h"
#include "app/toast.h"
#include "app/widgets/paragraph.h"
#include "app/widgets/text-button.h"

enum {
  WIDE_SPACING = 12
};
/* A slider tells nobody when it is let go, so a pause this long ends its undo step. */
#define GESTURE_PAUSE (G_USEC_PER_SEC * 7 / 10)

struct _AyParamField {
  GtkBox parent_instance;
  AyParamEditor editor;
  AyParams *params;
  char *shown; /* the text that stands for the value, so that leaving it untouched sets nothing */
  gboolean updating;
  GtkWidget *line, *title, *less, *entry, *more, *slider, *error, *offer;
  GtkRange *scale;
  const char *offered;
  AyGesture gesture;
  gint64 last_slide;
};

G_DEFINE_FINAL_TYPE(AyParamField, ay_param_field, GTK_TYPE_BOX)

static void show_error(AyParamField *self, const GError *error) {
  const char *label = NULL;
  ay_paragraph_set_text(self->error, error ? error->message : NULL);
  ay_style_set_class(self->entry, "error", error != NULL);
  gtk_widget_set_visible(self->offer, error && ay_error_get_offer(error, &label, &self->offered));
  if (label)
    ay_text_button_set_text(self->offer, label);
  if (error)
    ay_announce(self->entry, error->message);
}

static void show_text(AyParamField *self) {
  g_autofree char *text = ay_param_show(self->editor.spec, self->params);
  /* On GTK 4.8 a screen reader loses a letter at the end for each space that is not a plain one. */
  g_autoptr(GString) plain = g_string_new(text);
  g_string_replace(plain, "\u00A0", " ", 0);
  g_string_replace(plain, "\u202F", " ", 0);
  g_free(text);
  text = g_strdup(plain->str);
  ay_slider_describe(AY_SLIDER(self->slider), gtk_label_get_text(GTK_LABEL(self->title)), text);
  if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(self->entry))))
    gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
  ay_text_set(&self->shown, text);
  show_error(self, NULL);
}

static void typed_cb(AyParamField *self) {
  g_autoptr(GError) error = NULL;
  g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry)));
  if (g_strcmp0(text, self->shown) == 0 ||
      ay_param_editor_set(&self->editor, text, AY_NOTATION_LOCALE, AY_NO_GESTURE, &error)) {
    show_text(self);
    if (ay_params_notice(self->params))
      ay_toast(self->entry, ay_params_notice(self->params));
    return;
  }
  /* The error counts in the cleaned text, so that is shown. */
  g_autofree char *clean = ay_text_clean(text);
  gtk_editable_set_text(GTK_EDITABLE(self->entry), clean);
  show_error(self, error);
  const int offset = ay_error_get_offset(error);
  if (offset >= 0)
    gtk_editable_select_region(GTK_EDITABLE(self->entry), offset, offset + 1);
}

static void left_cb(AyParamField *self) {
  if (self->entry && gtk_widget_get_mapped(self->entry) && !gtk_widget_get_visible(self->error) &&
      g_strcmp0(gtk_editable_get_text(GTK_EDITABLE(self->entry)), self->shown) != 0)
    typed_cb(self);
}

static void offer_cb(AyParamField *self) {
  g_autoptr(GError) error = NULL;
  g_autofree char *typed = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry)));
  ay_param_editor_take_offer(&self->editor, self->offered, typed, &error);
  show_error(self, error);
}

static void slid_cb(AyParamField *self, GtkRange *slider) {
  if (self->updating)
    return;
  if (g_get_monotonic_time() - self->last_slide > GESTURE_PAUSE)
    self->gesture = ay_gesture_new();
  self->last_slide = g_get_monotonic_time();
  ay_param_editor_slide(&self->editor, self->params, gtk_range_get_value(slider), self->gesture);
}

static void stepped_cb(AyParamField *self, GtkWidget *button) {
  ay_param_editor_step(&self->editor, self->params, button == self->more ? 1 : -1);
}

void ay_param_field_show(AyParamField *self, const AyParams *params) {
  const AyParamSpec *spec = self->editor.spec;
  g_autoptr(AyParams) old = self->params;
  self->params = ay_params_ref(params);
  if (old && g_str_equal(ay_params_text(old, spec->key), ay_params_text(params, spec->key)))
    return;
  self->updating = TRUE;
  if (gtk_widget_get_visible(self->slider))
    gtk_range_set_value(self->scale, ay_param_slider_place(spec, params));
  show_text(self);
  self->updating = FALSE;
}

static void name_part(GtkWidget *part, const char *name) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(part), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void set_up_steppers(AyParamField *self, const char *title) {
  const int digits = 3 + (int)log10(MAX(1, ay_param_most(self->editor.spec)));
  /* Translators: the name of a button; %s is a setting, such as "Points". */
  g_autofree char *less = g_strdup_printf(_("Decrease: %s"), title);
  g_autofree char *more = g_strdup_printf(_("Increase: %s"), title);
  name_part(self->less, less);
  name_part(self->more, more);
  g_object_set(self->entry, "width-chars", digits, "max-width-chars", digits, "xalign", 0.5, NULL);
  gtk_box_set_spacing(GTK_BOX(self->line), 0);
}

static void set_up_slider(AyParamField *self) {
  const AySliderScale scale = ay_param_slider_scale(self->editor.spec);
  gtk_range_set_adjustment(
      self->scale, gtk_adjustment_new(scale.low, scale.low, scale.high, scale.step, 10 * scale.step, 0));
}

GtkWidget *ay_param_field_new(AyParamEditor editor, const char *title, gboolean wide) {
  AyParamField *self = g_object_new(AY_TYPE_PARAM_FIELD, NULL);
  const gboolean number = ay_param_is_number(editor.spec), slides = number && editor.spec->step > 0;
  const gboolean steps = editor.spec->type == AY_PARAM_INT && !slides;
  self->editor = editor;
  self->updating = TRUE;
  g_object_set(self->title, "label", title, "hexpand", number, "wrap", !wide, NULL);
  g_object_set(self->entry, "xalign", number ? 1.0 : 0.0, "hexpand", !number, NULL);
  name_part(self->entry, title);
  gtk_widget_set_visible(self->less, steps);
  gtk_widget_set_visible(self->more, steps);
  gtk_widget_set_visible(self->slider, slides);
  if (wide)
    gtk_box_set_spacing(GTK_BOX(self->line), WIDE_SPACING);
  else if (!number)
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->line), GTK_ORIENTATION_VERTICAL);
  if (steps)
    set_up_steppers(self, title);
  if (slides)
    set_up_slider(self);
  return GTK_WIDGET(self);
}

static void ay_param_field_dispose(GObject *object) {
  AyParamField *self = AY_PARAM_FIELD(object);
  gtk_widget_dispose_template(GTK_WIDGET(self), AY_TYPE_PARAM_FIELD);
  g_clear_pointer(&self->params, ay_params_unref);
  g_clear_pointer(&self->shown, g_free);
  G_OBJECT_CLASS(ay_param_field_parent_class)->dispose(object);
}

static void ay_param_field_class_init(AyParamFieldClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_param_field_dispose;
  g_type_ensure(AY_TYPE_PARAGRAPH);
  g_type_ensure(AY_TYPE_SLIDER);
  g_type_ensure(AY_TYPE_TEXT_BUTTON);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/param-field.ui");
  gtk_widget_class_bind_template_child(widget_class, AyParamField, line);
  gtk_widget_class_bind_template_child(widget_class, AyParamField, title);
  gtk_widget_class_bind_template_child(widget_class, AyParamField, less);
  gtk_widget_class_bind_template_child(widget_class, AyParamField, entry);
  gtk_widget_class_bind_template_child(widget_class, AyParamField, more);
  gtk_widget_class_bind_template_child(widget_class, AyParamField, slider);
  gtk_widget_class_bind_template_child(widget_class, AyParamField, scale);
  gtk_widget_class_bind_template_child(widget_class, AyParamField, error);
  gtk_widget_class_bind_template_child(widget_class, AyParamField, offer);
  gtk_widget_class_bind_template_callback(widget_class, typed_cb);
  gtk_widget_class_bind_template_callback(widget_class, left_cb);
  gtk_widget_class_bind_template_callback(widget_class, offer_cb);
  gtk_widget_class_bind_template_callback(widget_class, stepped_cb);
  gtk_widget_class_bind_template_callback(widget_class, slid_cb);
}

static void ay_param_field_init(AyParamField *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* Formulas and numbers run from the left in every language. */
  gtk_widget_set_direction(GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(self->entry))),
                           GTK_TEXT_DIR_LTR);
}

#include "app/widgets/param-row.h"

#include "app/compat.h"
#include "app/kit.h"
#include "app/widgets/wrap.h"
#include "core/link.h"

enum {
  SPACING = 6,
  NUMBER_CHARACTERS = 9,
  MOST_REFUSED_IN_A_ROW = 120,
  SLIDER_STEPS = 100
};
#define GESTURE_PAUSE (G_USEC_PER_SEC * 7 / 10)

/* Any of the widgets may be missing. It belongs to the outermost one. */
typedef struct {
  const AyParamSpec *spec;
  AyParamApply apply;
  gpointer owner;
  AyParams *params;
  gboolean updating;
  GtkWidget *combo, *toggle, *tabs, *entry, *slider, *error, *offer;
  const char *offered;
  AyGesture gesture;
  gint64 last_slide;
} Editor;

gboolean ay_param_apply_to_session(gpointer session, const char *const *settings, AyNotation notation,
                                   AyGesture gesture, GError **error) {
  return ay_session_set(session, settings, notation, gesture, error);
}

static gboolean is_number(const AyParamSpec *spec) {
  return spec->type <= AY_PARAM_LENGTH;
}
static double most_of(const AyParamSpec *spec) {
  return spec->screen_max > 0 ? spec->screen_max : spec->max;
}

static void show_error(Editor *self, const GError *error) {
  const char *label = NULL;
  if (!self->entry)
    return;
  ay_label_show(self->error, error ? error->message : NULL);
  ay_set_class(self->entry, "error", error != NULL);
  gtk_widget_set_visible(self->offer, error && ay_error_get_offer(error, &label, &self->offered));
  if (label)
    gtk_button_set_label(GTK_BUTTON(self->offer), label);
  if (error)
    ay_announce(self->entry, error->message);
}

static void show_text(Editor *self) {
  const AyParamSpec *spec = self->spec;
  g_autofree char *text = is_number(spec) ? ay_param_format(spec, ay_params_real(self->params, spec->key))
                                          : g_strdup(ay_params_text(self->params, spec->key));
  if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(self->entry))))
    gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
  g_object_set_data_full(G_OBJECT(self->entry), "shown", g_steal_pointer(&text), g_free);
  show_error(self, NULL);
}

static void show_value(Editor *self) {
  const AyParamSpec *spec = self->spec;
  const int choice = spec->choices ? ay_params_choice(self->params, spec->key) : -1;
  self->updating = TRUE;
  if (self->combo) {
    const guint count = g_list_model_get_n_items(adw_combo_row_get_model(ADW_COMBO_ROW(self->combo)));
    adw_combo_row_set_selected(ADW_COMBO_ROW(self->combo), choice < 0 ? count - 1 : (guint)choice);
  }
  if (self->toggle)
    gtk_switch_set_active(GTK_SWITCH(self->toggle), ay_params_flag(self->params, spec->key));
  int index = 0;
  for (GtkWidget *tab = self->tabs ? gtk_widget_get_first_child(self->tabs) : NULL; tab;
       tab = gtk_widget_get_next_sibling(tab))
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(tab), index++ == choice);
  if (self->slider) {
    const double value = ay_params_real(self->params, spec->key);
    gtk_range_set_value(GTK_RANGE(self->slider), spec->logarithmic ? log10(MAX(value, spec->step)) : value);
  }
  if (self->entry)
    show_text(self);
  self->updating = FALSE;
}

static gboolean set_value(Editor *self, const char *value, AyNotation notation, AyGesture gesture,
                          GError **error) {
  g_autofree char *setting = g_strconcat(self->spec->key, "=", value, NULL);
  return self->apply(self->owner, (const char *const[]){setting, NULL}, notation, gesture, error);
}

static void choose(Editor *self, GtkWidget *widget, const char *id) {
  g_autoptr(GError) error = NULL;
  if (self->updating)
    return;
  if (id && !set_value(self, id, AY_NOTATION_PLAIN, AY_NO_GESTURE, &error))
    ay_toast(widget, error->message, NULL);
  show_value(self);
}

static void combo_cb(GtkWidget *combo, GParamSpec *property, Editor *self) {
  choose(self, combo, self->spec->choices[adw_combo_row_get_selected(ADW_COMBO_ROW(combo))].id);
}

static void toggle_cb(GtkWidget *toggle, GParamSpec *property, Editor *self) {
  choose(self, toggle, gtk_switch_get_active(GTK_SWITCH(toggle)) ? "yes" : "no");
}
static void tab_cb(GtkWidget *tab, Editor *self) {
  choose(self, tab, g_object_get_data(G_OBJECT(tab), "id"));
}

static void typed_cb(Editor *self) {
  g_autoptr(GError) error = NULL;
  g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry)));
  if (g_strcmp0(text, g_object_get_data(G_OBJECT(self->entry), "shown")) == 0 ||
      set_value(self, text, AY_NOTATION_LOCALE, AY_NO_GESTURE, &error)) {
    show_text(self);
    if (ay_params_notice(self->params))
      ay_toast(self->entry, ay_params_notice(self->params), NULL);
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

static void left_cb(Editor *self) {
  if (gtk_widget_get_mapped(self->entry) && !gtk_widget_get_visible(self->error) &&
      g_strcmp0(gtk_editable_get_text(GTK_EDITABLE(self->entry)),
                g_object_get_data(G_OBJECT(self->entry), "shown")) != 0)
    typed_cb(self);
}

static void offer_cb(Editor *self) {
  g_autoptr(GError) error = NULL;
  g_autofree char *typed =
      ay_query_setting(self->spec->key, gtk_editable_get_text(GTK_EDITABLE(self->entry)));
  g_autofree char *query = g_strconcat(self->offered, "&", typed, NULL);
  g_auto(GStrv) settings = ay_query_split(query, NULL);
  self->apply(self->owner, (const char *const *)settings, AY_NOTATION_LOCALE, AY_NO_GESTURE, &error);
  show_error(self, error);
}

/* Takes the first number from `value` on that the puzzle accepts, such as the next prime. */
static void set_number(Editor *self, double value, double onwards, AyGesture gesture) {
  for (int tries = 0;
       tries < MOST_REFUSED_IN_A_ROW && value >= self->spec->min && value <= most_of(self->spec); tries++) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text,
                    self->spec->logarithmic && self->spec->type != AY_PARAM_INT ? "%.3g" : "%.10g", value);
    if (set_value(self, text, AY_NOTATION_PLAIN, gesture, NULL) || self->spec->type != AY_PARAM_INT)
      return;
    value += onwards;
  }
}

static void stepped_cb(GtkWidget *button, Editor *self) {
  const double step = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "step"));
  set_number(self, ay_params_real(self->params, self->spec->key) + step, step, AY_NO_GESTURE);
}

static void slid_cb(GtkRange *slider, Editor *self) {
  const AyParamSpec *spec = self->spec;
  if (self->updating)
    return;
  const double raw = gtk_range_get_value(slider);
  double value = spec->logarithmic ? pow(10, raw) : spec->step * round(raw / spec->step);
  value = CLAMP(spec->type == AY_PARAM_INT ? round(value) : value, spec->min, most_of(spec));
  if (g_get_monotonic_time() - self->last_slide > GESTURE_PAUSE)
    self->gesture = ay_gesture_new();
  self->last_slide = g_get_monotonic_time();
  set_number(self, value, value < ay_params_real(self->params, spec->key) ? -1 : 1, self->gesture);
}

static void free_editor(gpointer data) {
  Editor *self = data;
  g_clear_pointer(&self->params, ay_params_unref);
  g_free(self);
}

static Editor *attach_editor(gpointer widget, const AyParamSpec *spec, AyParamApply apply, gpointer owner) {
  Editor *self = g_new(Editor, 1);
  *self = (Editor){spec, apply, owner};
  g_object_set_data_full(widget, "editor", self, free_editor);
  return self;
}

static void add_stepper(Editor *self, GtkWidget *line, const char *title, int step) {
  GtkWidget *button = gtk_button_new_from_icon_name(step < 0 ? "list-remove-symbolic" : "list-add-symbolic");
  /* Translators: the name of a button; %s is a setting, such as "Points". */
  g_autofree char *name =
      step < 0 ? g_strdup_printf(_("Decrease: %s"), title) : g_strdup_printf(_("Increase: %s"), title);
  ay_set_name(button, name);
  g_object_set(button, "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
  g_object_set_data(G_OBJECT(button), "step", GINT_TO_POINTER(step));
  g_signal_connect(button, "clicked", G_CALLBACK(stepped_cb), self);
  gtk_box_append(GTK_BOX(line), button);
}

static void add_slider(Editor *self, GtkWidget *box, const char *title) {
  const AyParamSpec *spec = self->spec;
  const double low = spec->logarithmic ? log10(spec->step) : spec->min,
               high = spec->logarithmic ? log10(most_of(spec)) : most_of(spec);
  self->slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, low, high,
                                          spec->logarithmic ? (high - low) / SLIDER_STEPS : spec->step);
  gtk_range_set_round_digits(GTK_RANGE(self->slider), -1);
  ay_set_name(self->slider, title);
  g_signal_connect(self->slider, "value-changed", G_CALLBACK(slid_cb), self);
  gtk_box_append(GTK_BOX(box), self->slider);
}

static void fill_field(Editor *self, GtkWidget *box, const char *title, gboolean wide) {
  const gboolean number = is_number(self->spec),
                 steps = self->spec->type == AY_PARAM_INT && self->spec->step <= 0;
  GtkWidget *line =
      gtk_box_new(number || wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, wide ? 2 * SPACING
                                                                                          : steps ? 0
                                                                                                  : SPACING);
  const int digits = steps ? 3 + (int)log10(MAX(1, most_of(self->spec))) : 0;
  GtkWidget *label = ay_paragraph_new(title, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new();
  self->entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", steps ? digits : NUMBER_CHARACTERS,
                             "max-width-chars", steps ? digits : NUMBER_CHARACTERS + 2, "xalign",
                             steps    ? 0.5
                             : number ? 1.0
                                      : 0.0,
                             "hexpand", !number, "valign", GTK_ALIGN_CENTER, NULL);
  self->error = ay_paragraph_new("", "error");
  self->offer = ay_button_new("");
  g_object_set(label, "hexpand", number, "wrap", !wide, NULL);
  gtk_widget_set_direction(GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(self->entry))),
                           GTK_TEXT_DIR_LTR);
  ay_set_name(self->entry, title);
  g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(typed_cb), self);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(left_cb), self);
  g_signal_connect_swapped(self->offer, "clicked", G_CALLBACK(offer_cb), self);
  gtk_widget_add_controller(self->entry, focus);
  gtk_box_append(GTK_BOX(line), label);
  if (steps)
    add_stepper(self, line, title, -1);
  gtk_box_append(GTK_BOX(line), self->entry);
  if (steps)
    add_stepper(self, line, title, 1);
  gtk_box_append(GTK_BOX(box), line);
  if (number && self->spec->step > 0)
    add_slider(self, box, title);
  gtk_box_append(GTK_BOX(box), self->error);
  gtk_box_append(GTK_BOX(box), self->offer);
}

static void add_combo(GtkListBox *list, const AyParamSpec *spec, const char *title, AyParamApply apply,
                      gpointer owner) {
  g_autoptr(GPtrArray) labels = g_ptr_array_new();
  for (const AyChoice *choice = spec->choices; choice->id; choice++)
    g_ptr_array_add(labels, _(choice->label));
  if (is_number(spec))
    g_ptr_array_add(labels, _("Other"));
  g_ptr_array_add(labels, NULL);
  GtkWidget *row = GTK_WIDGET(ay_combo_row_new(title, (const char *const *)labels->pdata));
  Editor *self = attach_editor(row, spec, apply, owner);
  self->combo = row;
  g_signal_connect(row, "notify::selected", G_CALLBACK(combo_cb), self);
  gtk_list_box_append(list, row);
}

void ay_param_rows_add(GtkListBox *list, const AyParamSpec *spec, const char *title, AyParamApply apply,
                       gpointer owner) {
  title = title ? title : _(spec->label);
  if (spec->choices && spec->type != AY_PARAM_FLAG)
    add_combo(list, spec, spec->choices_label ? _(spec->choices_label) : title, apply, owner);
  if (spec->type == AY_PARAM_FLAG) {
    GtkWidget *toggle = NULL, *row = ay_switch_row_new(title, &toggle);
    Editor *self = attach_editor(row, spec, apply, owner);
    self->toggle = toggle;
    g_signal_connect(toggle, "notify::active", G_CALLBACK(toggle_cb), self);
    gtk_list_box_append(list, row);
  } else if (spec->type != AY_PARAM_CHOICE) {
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable", FALSE, NULL);
    gtk_widget_add_css_class(box, "field");
    ay_set_name(row, title);
    fill_field(attach_editor(row, spec, apply, owner), box, title, FALSE);
    gtk_list_box_append(list, row);
  }
}

GtkWidget *ay_param_bar_new(const AyParamSpec *spec, AyParamApply apply, gpointer owner) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING);
  Editor *self = attach_editor(box, spec, apply, owner);
  if (spec->type != AY_PARAM_CHOICE) {
    fill_field(self, box, _(spec->label), TRUE);
    return box;
  }
  self->tabs = ay_wrap_new();
  gtk_widget_add_css_class(self->tabs, "tabs");
  for (const AyChoice *choice = spec->choices; choice->id; choice++) {
    GtkWidget *tab = gtk_toggle_button_new_with_label(_(choice->label));
    g_object_set_data(G_OBJECT(tab), "id", (gpointer)choice->id);
    g_signal_connect(tab, "clicked", G_CALLBACK(tab_cb), self);
    gtk_widget_set_parent(tab, self->tabs);
  }
  gtk_box_append(GTK_BOX(box), self->tabs);
  return box;
}

gboolean ay_param_rows_update(gpointer container, const AyParams *params) {
  gboolean any = FALSE;
  for (GtkWidget *child = gtk_widget_get_first_child(container); child;
       child = gtk_widget_get_next_sibling(child)) {
    Editor *self = g_object_get_data(G_OBJECT(child), "editor");
    if (self && self->params != params) {
      g_autoptr(AyParams) old = self->params;
      self->params = ay_params_ref(params);
      gtk_widget_set_visible(child, !self->spec->applies || self->spec->applies(params));
      if (!old || !g_str_equal(ay_params_text(old, self->spec->key), ay_params_text(params, self->spec->key)))
        show_value(self);
    }
    any |= gtk_widget_get_visible(child);
  }
  return any;
}

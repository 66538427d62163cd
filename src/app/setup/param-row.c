#include "app/setup/param-row.h"

#include "app/compat/wrap-box.h"
#include "app/setup/param-field.h"
#include "app/toast.h"
#include "app/widgets/rows.h"
#include "app/widgets/spoken.h"

/* It belongs to the outermost widget, and has one of the four kinds. */
typedef struct {
  AyParamEditor editor;
  AyParams *params;
  gboolean updating;
  GtkWidget *combo, *toggle, *tabs, *field;
} Editor;

static void show_value(Editor *self) {
  const AyParamSpec *spec = self->editor.spec;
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
  if (self->field)
    ay_param_field_show(AY_PARAM_FIELD(self->field), self->params);
  self->updating = FALSE;
}

static void choose(Editor *self, GtkWidget *widget, const char *id) {
  g_autoptr(GError) error = NULL;
  if (self->updating)
    return;
  if (id && !ay_param_editor_set(&self->editor, id, AY_NOTATION_PLAIN, AY_NO_GESTURE, &error))
    ay_toast(widget, error->message);
  show_value(self);
}

static void combo_cb(GtkWidget *combo, GParamSpec *property, Editor *self) {
  choose(self, combo, self->editor.spec->choices[adw_combo_row_get_selected(ADW_COMBO_ROW(combo))].id);
}

static void toggle_cb(GtkWidget *toggle, GParamSpec *property, Editor *self) {
  choose(self, toggle, gtk_switch_get_active(GTK_SWITCH(toggle)) ? "yes" : "no");
}
static void tab_cb(GtkWidget *tab, Editor *self) {
  choose(self, tab, g_object_get_data(G_OBJECT(tab), "id"));
}

static void free_editor(gpointer data) {
  Editor *self = data;
  g_clear_pointer(&self->params, ay_params_unref);
  g_free(self);
}

static Editor *attach_editor(gpointer widget, const AyParamSpec *spec, AyParamApply apply, gpointer owner) {
  Editor *self = g_new(Editor, 1);
  *self = (Editor){{spec, apply, owner}};
  g_object_set_data_full(widget, "editor", self, free_editor);
  return self;
}

static void add_combo(GtkListBox *list, const AyParamSpec *spec, const char *title, AyParamApply apply,
                      gpointer owner) {
  g_autoptr(GPtrArray) labels = g_ptr_array_new();
  for (const AyChoice *choice = spec->choices; choice->id; choice++)
    g_ptr_array_add(labels, _(choice->label));
  if (ay_param_is_number(spec))
    g_ptr_array_add(labels, _("Other"));
  g_ptr_array_add(labels, NULL);
  GtkWidget *row = GTK_WIDGET(ay_choice_row_new(title, (const char *const *)labels->pdata));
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
    GtkWidget *row = g_object_new(AY_TYPE_SWITCH_ROW, "title", title, NULL);
    Editor *self = attach_editor(row, spec, apply, owner);
    self->toggle = GTK_WIDGET(ay_switch_row_get_switch(row));
    g_signal_connect(self->toggle, "notify::active", G_CALLBACK(toggle_cb), self);
    gtk_list_box_append(list, row);
  } else if (spec->type != AY_PARAM_CHOICE) {
    GtkWidget *box = ay_param_field_new((AyParamEditor){spec, apply, owner}, title, FALSE);
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable", FALSE, NULL);
    gtk_widget_add_css_class(box, "field");
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    attach_editor(row, spec, apply, owner)->field = box;
    gtk_list_box_append(list, row);
  }
}

GtkWidget *ay_param_bar_new(const AyParamSpec *spec, AyParamApply apply, gpointer owner) {
  if (spec->type != AY_PARAM_CHOICE) {
    GtkWidget *field = ay_param_field_new((AyParamEditor){spec, apply, owner}, _(spec->label), TRUE);
    return attach_editor(field, spec, apply, owner)->field = field;
  }
  GtkWidget *tabs = g_object_new(AY_TYPE_WRAP_BOX, "css-classes", (const char *const[]){"tabs", NULL}, NULL);
  Editor *self = attach_editor(tabs, spec, apply, owner);
  for (const AyChoice *choice = spec->choices; choice->id; choice++) {
    GtkWidget *tab = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(choice->label), "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_RADIO, NULL);
    g_object_set(gtk_button_get_child(GTK_BUTTON(tab)), "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
    ay_spoken_track_choice(GTK_TOGGLE_BUTTON(tab));
    g_object_set_data(G_OBJECT(tab), "id", (gpointer)choice->id);
    g_signal_connect(tab, "clicked", G_CALLBACK(tab_cb), self);
    gtk_widget_set_parent(tab, tabs);
  }
  return self->tabs = tabs;
}

gboolean ay_param_rows_update(gpointer container, const AyParams *params) {
  gboolean any = FALSE;
  for (GtkWidget *child = gtk_widget_get_first_child(container); child;
       child = gtk_widget_get_next_sibling(child)) {
    Editor *self = g_object_get_data(G_OBJECT(child), "editor");
    if (self && self->params != params) {
      g_autoptr(AyParams) old = self->params;
      self->params = ay_params_ref(params);
      gtk_widget_set_visible(child, !self->editor.spec->applies || self->editor.spec->applies(params));
      if (!old || self->field ||
          !g_str_equal(ay_params_text(old, self->editor.spec->key),
                       ay_params_text(params, self->editor.spec->key)))
        show_value(self);
    }
    any |= gtk_widget_get_visible(child);
  }
  return any;
}

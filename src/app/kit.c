#include "app/kit.h"

#include "app/compat.h"
#include "app/model/prompt.h"

enum {
  TOAST_SECONDS = 6,
  TOAST_BUTTONS_WIDTH = 210,
  CHARACTER_WIDTH = 9,
  CHOICE_CHARACTERS = 36
};

GtkWidget *ay_paragraph_new(const char *text, const char *style) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", TRUE, NULL);
  if (style)
    gtk_widget_add_css_class(label, style);
  return label;
}

void ay_label_show(gpointer label, const char *text) {
  if (!g_str_equal(gtk_label_get_text(label), text ? text : ""))
    gtk_label_set_text(label, text ? text : "");
  gtk_widget_set_visible(label, text && *text);
}

void ay_set_class(gpointer widget, const char *style, gboolean has) {
  (has ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, style);
}
void ay_set_name(gpointer widget, const char *name) {
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

GtkWidget *ay_button_new(const char *label) {
  GtkWidget *button = gtk_button_new_with_label(label);
  g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
               "justify", GTK_JUSTIFY_CENTER, NULL);
  return button;
}

void ay_empty(gpointer container) {
  for (GtkWidget *child; (child = gtk_widget_get_first_child(container));) {
    if (GTK_IS_LIST_BOX(container))
      gtk_list_box_remove(container, child);
    else
      gtk_box_remove(container, child);
  }
}

void ay_unparent_children(GtkWidget *widget) {
  for (GtkWidget *child; (child = gtk_widget_get_first_child(widget));)
    gtk_widget_unparent(child);
}

static void forget_toast_cb(GObject *overlay) {
  g_object_set_data(overlay, "toast", NULL);
}

/* The newest news takes over the toast that is up, so that toasts never queue. */
void ay_toast(gpointer widget, const char *text, const char *action) {
  GtkWidget *overlay = GTK_IS_WINDOW(widget) ? g_object_get_data(widget, "toasts")
                                             : gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);
  if (!overlay)
    return;
  AdwToast *toast = g_object_get_data(G_OBJECT(overlay), "toast");
  if (!toast) {
    toast = g_object_new(ADW_TYPE_TOAST, "custom-title", ay_paragraph_new("", NULL), "timeout", TOAST_SECONDS,
                         NULL);
    g_object_set_data_full(G_OBJECT(overlay), "toast", toast, g_object_unref);
    ay_listen(toast, "dismissed", forget_toast_cb, overlay);
  }
  const int width = gtk_widget_get_width(overlay);
  g_object_set(adw_toast_get_custom_title(toast), "label", text, "max-width-chars",
               width > 0 ? MAX(1, (width - TOAST_BUTTONS_WIDTH) / CHARACTER_WIDTH) : CHOICE_CHARACTERS, NULL);
  g_object_set(toast, "button-label", action ? _("Undo") : NULL, "action-name", action, NULL);
  ay_show_toast(ADW_TOAST_OVERLAY(overlay), toast);
  ay_announce(overlay, text);
}

static void set_up_choice_cb(GtkSignalListItemFactory *factory, GtkListItem *item) {
  GtkWidget *label = ay_paragraph_new("", NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(label), CHOICE_CHARACTERS);
  gtk_list_item_set_child(item, label);
}

static void bind_choice_cb(GtkSignalListItemFactory *factory, GtkListItem *item) {
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                     gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

GtkListItemFactory *ay_text_factory_new(void) {
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_choice_cb), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_choice_cb), NULL);
  return factory;
}

AdwComboRow *ay_combo_row_new(const char *title, const char *const *choices) {
  g_autoptr(GtkStringList) model = gtk_string_list_new(choices);
  g_autoptr(GtkListItemFactory) factory = ay_text_factory_new();
  AdwComboRow *row = g_object_new(ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "use-subtitle", TRUE,
                                  "list-factory", factory, NULL);
  g_object_set(row, "title", title, "model", model, NULL);
  return row;
}

GtkWidget *ay_switch_row_new(const char *title, GtkWidget **toggle) {
  *toggle = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);
  g_object_set(row, "title", title, "activatable-widget", *toggle, NULL);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), *toggle);
  return row;
}

void ay_show_progress(gpointer bar, gpointer label, const AyRunProgress *progress) {
  g_autofree char *text = progress ? ay_prompt_progress(progress) : NULL;
  ay_label_show(label, text);
  gtk_widget_set_visible(bar, progress != NULL);
  if (progress && progress->fraction >= 0)
    gtk_progress_bar_set_fraction(bar, progress->fraction);
  else if (progress)
    gtk_progress_bar_pulse(bar);
}

void ay_button_relabel(gpointer button, const char *label) {
  if (g_strcmp0(gtk_button_get_label(button), label) != 0)
    gtk_button_set_label(button, label);
}

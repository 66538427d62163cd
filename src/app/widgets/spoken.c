#include "app/widgets/spoken.h"

static void gather_text(GtkWidget *widget, GString *text) {
  if (!gtk_widget_get_visible(widget) || gtk_widget_has_css_class(widget, "legend") ||
      GTK_IS_BUTTON(widget) || GTK_IS_LIST_BOX(widget))
    return;
  if (GTK_IS_LABEL(widget))
    g_string_append_printf(text, "%s%s", text->len ? "\n" : "", gtk_label_get_text(GTK_LABEL(widget)));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    gather_text(child, text);
}

char *ay_spoken_text(gpointer widget) {
  GString *text = g_string_new(NULL);
  gather_text(widget, text);
  return g_string_free(text, FALSE);
}

static void toggled_cb(GtkToggleButton *button) {
  gtk_accessible_update_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_CHECKED,
                              gtk_toggle_button_get_active(button) ? GTK_ACCESSIBLE_TRISTATE_TRUE
                                                                   : GTK_ACCESSIBLE_TRISTATE_FALSE,
                              -1);
}

void ay_spoken_track_choice(GtkToggleButton *button) {
  g_signal_connect(button, "notify::active", G_CALLBACK(toggled_cb), NULL);
  toggled_cb(button);
}

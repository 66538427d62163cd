#include "app/widgets/spoken.h"

#include "app/compat/compat.h"

enum {
  REGISTERING_MS = 800
};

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

void ay_spoken_refocus(GtkWindow *window) {
  GtkWidget *focus = gtk_window_get_focus(window);
  /* A field would take this for the end of its typing. */
  if (!focus || GTK_IS_TEXT(focus))
    return;
  gtk_window_set_focus(window, NULL);
  gtk_window_set_focus(window, focus);
}

/* A screen reader ignores a focus that was set before the window became active. */
static void activated_cb(GtkWindow *window) {
  g_signal_handlers_disconnect_by_func(window, activated_cb, NULL);
  ay_spoken_refocus(window);
}

void ay_spoken_greet(GtkWindow *window) {
  g_signal_connect_after(window, "notify::is-active", G_CALLBACK(activated_cb), NULL);
}

static gboolean greet_late_cb(gpointer data) {
  ay_spoken_refocus(data);
  ay_announce(data, gtk_window_get_title(data));
  return G_SOURCE_REMOVE;
}

void ay_spoken_greet_late(GtkWindow *window) {
  g_autoptr(GSource) timeout = g_timeout_source_new(REGISTERING_MS);
  g_source_set_closure(timeout, g_cclosure_new_object(G_CALLBACK(greet_late_cb), G_OBJECT(window)));
  g_source_attach(timeout, NULL);
}

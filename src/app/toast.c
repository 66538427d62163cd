#include "app/toast.h"

#include "app/compat/announce.h"
#include "app/compat/compat.h"
#include "app/style.h"

enum {
  SECONDS = 4,
  SECONDS_WITH_BUTTON = 8,
  CLOSE_WIDTH = 90,
  CHARACTER_WIDTH = 9,
  MOST_CHARACTERS = 70
};

void ay_toast_set_overlay(gpointer window, AdwToastOverlay *overlay) {
  g_object_set_data(window, "toasts", overlay);
}

static void forget_cb(GObject *overlay) {
  g_object_set_data(overlay, "toast", NULL);
}

void ay_toast_dismiss(AdwToastOverlay *overlay) {
  AdwToast *toast = g_object_get_data(G_OBJECT(overlay), "toast");
  if (toast)
    adw_toast_dismiss(toast);
}

/* The newest news takes over the toast that is up, so that toasts never queue. */
void ay_toast_with_button(gpointer widget, const char *text, const char *label, const char *action,
                          const char *target) {
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *overlay = root ? g_object_get_data(G_OBJECT(root), "toasts") : NULL;
  if (!overlay)
    return;
  AdwToast *toast = g_object_get_data(G_OBJECT(overlay), "toast");
  if (!toast) {
    /* A toast's own title is cut short, and is markup. */
    GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "hexpand", TRUE, NULL);
    toast = g_object_new(ADW_TYPE_TOAST, "custom-title", title, NULL);
    g_object_set_data_full(G_OBJECT(overlay), "toast", toast, g_object_unref);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_cb), overlay, G_CONNECT_SWAPPED);
  }
  const int width = gtk_widget_get_width(gtk_widget_get_parent(overlay));
  const int character = (int)(CHARACTER_WIDTH * ay_style_text_scale(overlay));
  const int room = (width - CLOSE_WIDTH) / character - (label ? (int)g_utf8_strlen(label, -1) + 3 : 0);
  g_object_set(adw_toast_get_custom_title(toast), "label", text, "max-width-chars",
               width > 0 ? CLAMP(room, 1, MOST_CHARACTERS) : MOST_CHARACTERS, NULL);
  g_object_set(toast, "button-label", label, "timeout", label ? SECONDS_WITH_BUTTON : SECONDS, NULL);
  /* The name comes last, since a button checks its target as soon as it has one. */
  adw_toast_set_action_name(toast, NULL);
  adw_toast_set_action_target_value(toast, target ? g_variant_new_string(target) : NULL);
  adw_toast_set_action_name(toast, action);
  ay_show_toast(ADW_TOAST_OVERLAY(overlay), toast);
  ay_announce(overlay, text);
}

void ay_toast(gpointer widget, const char *text) {
  ay_toast_with_button(widget, text, NULL, NULL, NULL);
}

/* News for a screen reader. */
#include "app/compat/compat.h"

enum {
  GATHERING_MS =
      120 /* news that comes this close together is told as one, or the last would cut the rest short */
};

static GString *news;
static GWeakRef source;

#if GTK_CHECK_VERSION(4, 14, 0)
static void tell(GtkWidget *widget, const char *text) {
  gtk_accessible_announce(GTK_ACCESSIBLE(widget), text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}
#else
static void focus_moved_cb(GtkWidget *teller, GParamSpec *property, GtkRoot *root) {
  g_signal_handlers_disconnect_by_func(root, focus_moved_cb, teller);
  gtk_accessible_update_property(GTK_ACCESSIBLE(teller), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
}

/* This GTK cannot announce, but Orca reads out a new description of the focus. It goes when the focus does.
 */
static void tell(GtkWidget *widget, const char *text) {
  static gboolean padded;
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *teller = root ? gtk_root_get_focus(root) : NULL;
  /* A field's inner text has the focus, but the field speaks for it. */
  if (GTK_IS_TEXT(teller))
    teller = gtk_widget_get_parent(teller);
  /* Orca is silent about a description that has not changed. */
  padded = !padded;
  g_autofree char *description = g_strconcat(text, padded ? " " : "", NULL);
  if (!teller)
    return;
  gtk_accessible_update_property(GTK_ACCESSIBLE(teller), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description,
                                 -1);
  g_signal_handlers_disconnect_by_func(root, focus_moved_cb, teller);
  g_signal_connect_object(root, "notify::focus-widget", G_CALLBACK(focus_moved_cb), teller,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(root, "notify::is-active", G_CALLBACK(focus_moved_cb), teller, G_CONNECT_SWAPPED);
}
#endif

static gboolean tell_cb(gpointer data) {
  g_autoptr(GString) text = g_steal_pointer(&news);
  g_autoptr(GtkWidget) widget = g_weak_ref_get(&source);
  if (widget && gtk_widget_get_mapped(widget))
    tell(widget, text->str);
  return G_SOURCE_REMOVE;
}

void ay_announce(GtkWidget *widget, const char *text) {
  GtkRoot *root = gtk_widget_get_root(widget);
  if (!root || !text || !*text)
    return;
  if (!news) {
    news = g_string_new(NULL);
    g_timeout_add(GATHERING_MS, tell_cb, NULL);
  }
  if (!strstr(news->str, text))
    g_string_append_printf(news, "%s%s", news->len ? "\n" : "", text);
  if (gtk_widget_get_visible(GTK_WIDGET(root)))
    g_weak_ref_set(&source, root);
}

#include "app/compat/compat.h"

#include "config.h"

#include <glib/gi18n.h>

static void response_cb(GObject *dialog, const char *id, gpointer data) {
  g_autoptr(GTask) task = g_object_steal_data(dialog, "task");
  if (task)
    g_task_return_pointer(task, (gpointer)g_intern_string(id), NULL);
}

/* A dialog that goes with its parent never responds, and then nobody is left to hear. */
static void answer_with_task(gpointer dialog, GTask *task) {
  g_object_set_data(dialog, "task", task);
  g_signal_connect(dialog, "response", G_CALLBACK(response_cb), NULL);
}

const char *ay_ask_finish(GAsyncResult *result) {
  return g_task_propagate_pointer(G_TASK(result), NULL);
}

void ay_alert(GtkWindow *parent, const char *heading, const char *body) {
  static const AyResponse responses[] = {{"close", N_("Close")}, {NULL}};
  ay_ask_async(parent, heading, body, responses, NULL, NULL);
}

#define ABOUT(comments)                                                                                      \
  "application-name", "After You", "application-icon", AY_APP_ID, "version", AY_VERSION, "comments",         \
      comments, "license-type", GTK_LICENSE_MIT_X11, NULL

#if ADW_CHECK_VERSION(1, 5, 0)
void ay_ask_async(GtkWindow *parent, const char *heading, const char *body, const AyResponse *responses,
                  GAsyncReadyCallback callback, gpointer data) {
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG(adw_alert_dialog_new(heading, body));
  for (const AyResponse *response = responses; response->id; response++) {
    adw_alert_dialog_add_response(dialog, response->id, _(response->label));
    adw_alert_dialog_set_response_appearance(dialog, response->id, response->appearance);
  }
  adw_alert_dialog_set_close_response(dialog, responses->id);
  adw_alert_dialog_set_default_response(dialog, responses->id);
  answer_with_task(dialog, g_task_new(parent, NULL, callback, data));
  adw_dialog_present(ADW_DIALOG(dialog), GTK_WIDGET(parent));
}

void ay_show_about(GtkWindow *parent, const char *comments) {
  adw_show_about_dialog(GTK_WIDGET(parent), ABOUT(comments));
}

void ay_show_toast(AdwToastOverlay *overlay, AdwToast *toast) {
  adw_toast_overlay_add_toast(overlay, g_object_ref(toast));
}
#else
/* A button that was pressed by key outlives its dialog's closing, and GTK 4.8 would then use the parent,
 * which the answer may have freed. */
static void leave_parent_cb(GtkWindow *dialog) {
  gtk_window_set_transient_for(dialog, NULL);
}

void ay_ask_async(GtkWindow *parent, const char *heading, const char *body, const AyResponse *responses,
                  GAsyncReadyCallback callback, gpointer data) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));
  for (const AyResponse *response = responses; response->id; response++) {
    adw_message_dialog_add_response(dialog, response->id, _(response->label));
    adw_message_dialog_set_response_appearance(dialog, response->id, response->appearance);
  }
  adw_message_dialog_set_close_response(dialog, responses->id);
  adw_message_dialog_set_default_response(dialog, responses->id);
  g_signal_connect(dialog, "response", G_CALLBACK(leave_parent_cb), NULL);
  answer_with_task(dialog, g_task_new(parent, NULL, callback, data));
  gtk_window_present(GTK_WINDOW(dialog));
}

void ay_show_about(GtkWindow *parent, const char *comments) {
  adw_show_about_window(parent, ABOUT(comments));
}

/* libadwaita 1.2 crashes if a toast is closed while it slides in, so here it appears at once. Its button
 * for closing also lacks a name. */
void ay_show_toast(AdwToastOverlay *overlay, AdwToast *toast) {
  GtkSettings *settings = gtk_widget_get_settings(GTK_WIDGET(overlay));
  const gboolean animated = adw_get_enable_animations(GTK_WIDGET(overlay));
  if (animated)
    g_object_set(settings, "gtk-enable-animations", FALSE, NULL);
  adw_toast_overlay_add_toast(overlay, g_object_ref(toast));
  if (animated)
    gtk_settings_reset_property(settings, "gtk-enable-animations");
  GtkWidget *shown = gtk_widget_get_ancestor(adw_toast_get_custom_title(toast), ADW_TYPE_BIN);
  gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_last_child(gtk_widget_get_parent(shown))),
                                 GTK_ACCESSIBLE_PROPERTY_LABEL, _("Close"), -1);
}
#endif

void ay_css_load(GtkCssProvider *provider, const char *css) {
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_css_provider_load_from_string(provider, css);
#else
  gtk_css_provider_load_from_data(provider, css, -1);
#endif
}

#if GTK_CHECK_VERSION(4, 12, 0)
/* GTK 4.22 leaves the items of a menu without a name for screen readers. */
static gboolean name_menu_item_cb(GSignalInvocationHint *hint, guint count, const GValue *values,
                                  gpointer data) {
  GtkAccessible *widget = g_value_get_object(values);
  if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton")) {
    g_autofree char *text = NULL;
    g_object_get(widget, "text", &text, NULL);
    gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  }
  return TRUE;
}
#endif

static gboolean (*scrolled_window_focus)(GtkWidget *widget, GtkDirectionType direction);

/* One that cannot take the focus and holds nothing that can would still claim it, so that Tab stuck there. */
static gboolean honest_scrolled_window_focus(GtkWidget *widget, GtkDirectionType direction) {
  return scrolled_window_focus(widget, direction) &&
         (gtk_widget_is_focus(widget) || gtk_widget_get_focus_child(widget));
}

void ay_compat_init(void) {
  GtkWidgetClass *scrolled_window = g_type_class_ref(GTK_TYPE_SCROLLED_WINDOW);
  scrolled_window_focus = scrolled_window->focus;
  scrolled_window->focus = honest_scrolled_window_focus;
#if GTK_CHECK_VERSION(4, 12, 0)
  g_type_class_ref(GTK_TYPE_WIDGET);
  g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, name_menu_item_cb, NULL, NULL);
#else
  /* These versions load the OpenGL driver even when told to draw without it, which costs time and memory. */
  if (g_strcmp0(g_getenv("GSK_RENDERER"), "cairo") == 0)
    g_setenv("GDK_DEBUG", "gl-disable", FALSE);
#endif
}

double ay_widget_scale(GtkWidget *widget) {
#if GTK_CHECK_VERSION(4, 12, 0)
  GtkNative *native = gtk_widget_get_native(widget);
  if (native && gtk_native_get_surface(native))
    return gdk_surface_get_scale(gtk_native_get_surface(native));
#endif
  return gtk_widget_get_scale_factor(widget);
}

/* GTK remembers that the empty box's height did not depend on its width, until it has been measured once. */
void ay_refresh_layout(GtkWidget *box) {
  gtk_widget_measure(box, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_queue_resize(box);
}

#include "app/compat.h"

#include "config.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWindow *parent;
  AyFileChosen chosen;
  gpointer data;
  GDestroyNotify free_data;
} Choosing;

static void finish_choosing(Choosing *choosing, GFile *file) {
  if (file && gtk_widget_get_realized(GTK_WIDGET(choosing->parent)))
    choosing->chosen(file, choosing->parent, choosing->data);
  if (choosing->free_data)
    choosing->free_data(choosing->data);
  g_object_unref(choosing->parent);
  g_free(choosing);
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void opened_cb(GObject *dialog, GAsyncResult *result, gpointer choosing) {
  g_autoptr(GFile) file = gtk_file_dialog_open_finish(GTK_FILE_DIALOG(dialog), result, NULL);
  finish_choosing(choosing, file);
}

static void saved_cb(GObject *dialog, GAsyncResult *result, gpointer choosing) {
  g_autoptr(GFile) file = gtk_file_dialog_save_finish(GTK_FILE_DIALOG(dialog), result, NULL);
  finish_choosing(choosing, file);
}

static void show_chooser(Choosing *choosing, const char *name, GtkFileFilter *filter) {
  g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
  gtk_file_dialog_set_default_filter(dialog, filter);
  gtk_file_dialog_set_initial_name(dialog, name);
  if (name)
    gtk_file_dialog_save(dialog, choosing->parent, NULL, saved_cb, choosing);
  else
    gtk_file_dialog_open(dialog, choosing->parent, NULL, opened_cb, choosing);
}
#else
static void response_cb(GtkNativeDialog *dialog, int response, gpointer choosing) {
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog)) : NULL;
  finish_choosing(choosing, file);
  g_object_unref(dialog);
}

static void show_chooser(Choosing *choosing, const char *name, GtkFileFilter *filter) {
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      name ? _("Save") : _("Open"), choosing->parent,
      name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  if (filter)
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), filter);
  if (name)
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
  g_signal_connect(dialog, "response", G_CALLBACK(response_cb), choosing);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}
#endif

void ay_choose_file(GtkWindow *parent, const char *suggested_name, GtkFileFilter *filter, AyFileChosen chosen,
                    gpointer data, GDestroyNotify free_data) {
  Choosing *choosing = g_new(Choosing, 1);
  *choosing = (Choosing){g_object_ref(parent), chosen, data, free_data};
  show_chooser(choosing, suggested_name, filter);
  g_clear_object(&filter);
}

#define ABOUT(comments)                                                                                      \
  "application-name", "After You", "application-icon", AY_APP_ID, "version", AY_VERSION, "comments",         \
      comments, "license-type", GTK_LICENSE_MIT_X11, NULL

#if ADW_CHECK_VERSION(1, 5, 0)
void ay_alert(GtkWindow *parent, const char *heading, const char *body) {
  AdwDialog *dialog = adw_alert_dialog_new(heading, body);
  adw_alert_dialog_add_response(ADW_ALERT_DIALOG(dialog), "close", _("Close"));
  adw_dialog_present(dialog, GTK_WIDGET(parent));
}

void ay_show_about(GtkWindow *parent, const char *comments) {
  adw_show_about_dialog(GTK_WIDGET(parent), ABOUT(comments));
}

void ay_show_toast(AdwToastOverlay *overlay, AdwToast *toast) {
  adw_toast_overlay_add_toast(overlay, g_object_ref(toast));
}
#else
void ay_alert(GtkWindow *parent, const char *heading, const char *body) {
  GtkWidget *dialog = adw_message_dialog_new(parent, heading, body);
  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("Close"));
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

void ay_announce(GtkWidget *widget, const char *text) {
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce(GTK_ACCESSIBLE(widget), text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
  gtk_accessible_update_property(GTK_ACCESSIBLE(focus ? focus : widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 text, -1);
#endif
}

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

void ay_compat_init(void) {
#if GTK_CHECK_VERSION(4, 12, 0)
  g_type_class_ref(GTK_TYPE_WIDGET);
  g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, name_menu_item_cb, NULL, NULL);
#else
  /* These versions load the OpenGL driver even when told to draw without it, which costs time and memory. */
  if (g_strcmp0(g_getenv("GSK_RENDERER"), "cairo") == 0)
    g_setenv("GDK_DEBUG", "gl-disable", FALSE);
#endif
}

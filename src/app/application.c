#include "app/application.h"

#include "app/compat/compat.h"
#include "app/style.h"
#include "app/window.h"
#include "config.h"
#include "core/link.h"
#include "session/activity.h"
#include "session/opening.h"

#include <glib-unix.h>

struct _AyApplication {
  AdwApplication parent_instance;
  AyWorkspace *workspace;
  GPtrArray *waiting; /* what to open once the workspace is loaded, and then NULL */
  gboolean quitting;
  GSettings *settings;
  AyWindow *window; /* weak */
};

G_DEFINE_FINAL_TYPE(AyApplication, ay_application, ADW_TYPE_APPLICATION)

/* The schema lies beside the program, in a build folder as in any prefix. */
static GSettings *open_settings(void) {
  static const char *const places[] = {"../data", "../share/glib-2.0/schemas"};
  for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
    g_autofree char *folder = ay_beside_program(places[i]);
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL);
    g_autoptr(GSettingsSchema) schema =
        source ? g_settings_schema_source_lookup(source, AY_APP_ID, FALSE) : NULL;
    if (schema)
      return g_settings_new_full(schema, NULL, NULL);
  }
  return g_settings_new(AY_APP_ID);
}

static AyWindow *window_of(AyApplication *self) {
  if (!self->window)
    g_set_weak_pointer(&self->window, ay_window_new(GTK_APPLICATION(self), self->workspace, self->settings));
  return self->window;
}

static void apply_style(GSettings *settings) {
  static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                           ADW_COLOR_SCHEME_FORCE_DARK};
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                     schemes[g_settings_get_enum(settings, "style")]);
}

/* With NULL it only brings the window forward. */
static void show(AyApplication *self, const char *link_or_file) {
  if (self->quitting)
    return;
  AyWindow *window = window_of(self); /* built while the drafts are being read */
  if (self->waiting)
    g_ptr_array_add(self->waiting, g_strdup(link_or_file));
  else if (link_or_file)
    ay_window_open(window, link_or_file);
  else
    ay_window_present(window);
}

static void loaded_cb(GObject *workspace, GAsyncResult *result, gpointer data) {
  AyApplication *self = data;
  g_autoptr(GPtrArray) waiting = g_steal_pointer(&self->waiting);
  g_autoptr(GError) error = NULL;
  ay_workspace_load_finish(self->workspace, result, &error);
  ay_check_lesson_files(self->workspace);
  for (guint i = 0; i < waiting->len; i++)
    show(self, waiting->pdata[i]);
  if (error && !self->quitting) {
    show(self, NULL);
    ay_alert(GTK_WINDOW(self->window), _("Some Work Could Not Be Read"), error->message);
  }
}

static void open_link_cb(GSimpleAction *action, GVariant *link, gpointer self) {
  show(self, g_variant_get_string(link, NULL));
}
static void quit_answered_cb(GObject *window, GAsyncResult *result, gpointer self) {
  if (g_str_equal(ay_ask_finish(result), "quit"))
    g_application_quit(self);
}

static void flushed_to_quit_cb(GObject *workspace, GAsyncResult *result, gpointer data) {
  static const AyResponse responses[] = {
      {"cancel", N_("Cancel")}, {"quit", N_("Quit Anyway"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
  AyApplication *self = data;
  g_autoptr(GError) error = NULL;
  if (ay_workspace_flush_finish(AY_WORKSPACE(workspace), result, &error) || !self->window) {
    g_application_quit(data);
    return;
  }
  ay_window_stop_presenting(self->window);
  ay_ask_async(GTK_WINDOW(self->window), _("Quit Without Saving?"), error->message, responses,
               quit_answered_cb, self);
}

static void quit_cb(GSimpleAction *action, GVariant *parameter, gpointer self) {
  ay_workspace_flush_async(AY_APPLICATION(self)->workspace, flushed_to_quit_cb, self);
}

static gboolean signal_cb(gpointer self) {
  g_application_quit(self);
  return G_SOURCE_CONTINUE;
}

/* Templates look properties up on these classes, which GTK 4.8 expects to exist already. */
static void load_session_classes(void) {
  const GType types[] = {AY_TYPE_ACTIVITY, AY_TYPE_DOCUMENT};
  for (gsize i = 0; i < G_N_ELEMENTS(types); i++)
    g_type_class_unref(g_type_class_ref(types[i]));
}

static void ay_application_startup(GApplication *application) {
  static const GActionEntry actions[] = {{"open-link", open_link_cb, "s"}, {"quit", quit_cb}};
  static const int signals[] = {SIGHUP, SIGINT, SIGTERM};
  AyApplication *self = AY_APPLICATION(application);
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "after-you", NULL);
  self->waiting = g_ptr_array_new_with_free_func(g_free);
  self->workspace = ay_workspace_new(folder);
  G_APPLICATION_CLASS(ay_application_parent_class)->startup(application);
  load_session_classes();
  ay_workspace_load_async(self->workspace, loaded_cb, self);
  self->settings = open_settings();
  g_autoptr(GAction) style = g_settings_create_action(self->settings, "style");
  g_action_map_add_action(G_ACTION_MAP(self), style);
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  g_signal_connect(self->settings, "changed::style", G_CALLBACK(apply_style), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
    g_unix_signal_add(signals[i], signal_cb, self);
  gtk_window_set_default_icon_name(AY_APP_ID);
  apply_style(self->settings);
  ay_style_install();
}

/* Nobody can be asked any more: the user has agreed, or the session is ending. */
static void flushed_to_end_cb(GObject *workspace, GAsyncResult *result, gpointer done) {
  g_autoptr(GError) error = NULL;
  if (!ay_workspace_flush_finish(AY_WORKSPACE(workspace), result, &error))
    g_printerr("%s\n", error->message);
  *(gboolean *)done = TRUE;
}

static void ay_application_shutdown(GApplication *application) {
  AyApplication *self = AY_APPLICATION(application);
  GListModel *windows = gtk_window_get_toplevels();
  gboolean flushed = FALSE;
  self->quitting = TRUE;
  if (self->window)
    gtk_window_set_application(GTK_WINDOW(self->window), NULL);
  /* Windows only hide while the main loop still turns: GTK 4.8 would show a tooltip on a menu that is gone.
   */
  GList *shown = NULL;
  for (guint i = 0; i < g_list_model_get_n_items(windows); i++)
    shown = g_list_prepend(shown, g_list_model_get_item(windows, i));
  for (const GList *each = shown; each; each = each->next)
    gtk_widget_set_visible(each->data, FALSE);
  g_clear_list(&shown, g_object_unref);
  ay_workspace_flush_async(self->workspace, flushed_to_end_cb, &flushed);
  while (!flushed)
    g_main_context_iteration(NULL, TRUE);
  ay_activity_stop_all();
  while (g_list_model_get_n_items(windows) > 0) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
    gtk_window_destroy(window);
  }
  g_clear_object(&self->workspace);
  g_clear_object(&self->settings);
  g_clear_weak_pointer(&self->window);
  G_APPLICATION_CLASS(ay_application_parent_class)->shutdown(application);
}

static void ay_application_activate(GApplication *application) {
  show(AY_APPLICATION(application), NULL);
}

static int ay_application_command_line(GApplication *application, GApplicationCommandLine *line) {
  g_auto(GStrv) words = g_application_command_line_get_arguments(line, NULL);
  for (gsize i = 1; words[i]; i++) {
    g_autoptr(GFile) file =
        ay_link_recognise(words[i]) ? NULL : g_application_command_line_create_file_for_arg(line, words[i]);
    g_autofree char *uri = file ? g_file_get_uri(file) : NULL;
    show(AY_APPLICATION(application), uri ? uri : words[i]);
  }
  show(AY_APPLICATION(application), NULL);
  return EXIT_SUCCESS;
}

/* The desktop sends files and links over D-Bus. A link may gain slashes after its colon on the way. */
static void ay_application_open(GApplication *application, GFile **files, int count, const char *hint) {
  for (int i = 0; i < count; i++) {
    g_autofree char *uri = g_file_get_uri(files[i]);
    show(AY_APPLICATION(application), uri);
  }
}

static int ay_application_handle_local_options(GApplication *application, GVariantDict *options) {
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("After You %s\n", AY_VERSION);
  return EXIT_SUCCESS;
}

GApplication *ay_application_new(void) {
  GApplication *self =
      g_object_new(AY_TYPE_APPLICATION, "application-id", AY_APP_ID, "resource-base-path", "/app", "flags",
                   G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN, NULL);
  g_application_add_main_option(self, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                _("Print the version"), NULL);
  g_application_set_option_context_parameter_string(self, "[LINK | FILE]");
  g_set_application_name("After You");
  return self;
}

static void ay_application_class_init(AyApplicationClass *klass) {
  GApplicationClass *application_class = G_APPLICATION_CLASS(klass);
  application_class->startup = ay_application_startup;
  application_class->shutdown = ay_application_shutdown;
  application_class->activate = ay_application_activate;
  application_class->command_line = ay_application_command_line;
  application_class->open = ay_application_open;
  application_class->handle_local_options = ay_application_handle_local_options;
}

static void ay_application_init(AyApplication *self) {
}

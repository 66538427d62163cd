#include "app/compat/file-dialog.h"

#include "app/compat/compat.h"
#include "core/native/file.h"
#include "session/portal.h"

#include <glib/gi18n.h>

typedef enum {
  CHOOSE_TO_OPEN,
  CHOOSE_SEVERAL,
  CHOOSE_TO_SAVE
} Purpose;

#if GTK_CHECK_VERSION(4, 10, 0)
static void answer(GTask *task, gpointer chosen, GError *error) {
  if (chosen || g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) ||
      g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
    g_task_return_pointer(task, chosen, chosen ? g_object_unref : NULL);
  else
    g_task_return_error(task, g_error_copy(error));
  g_object_unref(task);
}

static void opened_cb(GObject *dialog, GAsyncResult *result, gpointer task) {
  g_autoptr(GError) error = NULL;
  GFile *file = gtk_file_dialog_open_finish(GTK_FILE_DIALOG(dialog), result, &error);
  answer(task, file, error);
}

static void several_cb(GObject *dialog, GAsyncResult *result, gpointer task) {
  g_autoptr(GError) error = NULL;
  GListModel *files = gtk_file_dialog_open_multiple_finish(GTK_FILE_DIALOG(dialog), result, &error);
  answer(task, files, error);
}

static void saved_cb(GObject *dialog, GAsyncResult *result, gpointer task) {
  g_autoptr(GError) error = NULL;
  GFile *file = gtk_file_dialog_save_finish(GTK_FILE_DIALOG(dialog), result, &error);
  answer(task, file, error);
}

static void choose(GTask *task, Purpose purpose, GtkFileFilter *filter, GFile *folder, const char *name) {
  g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
  if (purpose == CHOOSE_TO_SAVE) {
    gtk_file_dialog_set_initial_folder(dialog, folder);
    gtk_file_dialog_set_initial_name(dialog, name);
    gtk_file_dialog_save(dialog, g_task_get_source_object(task), NULL, saved_cb, task);
    return;
  }
  /* A default filter that is in no list crashes xdg-desktop-portal-gtk 1.14. */
  g_autoptr(GListStore) filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
  g_list_store_append(filters, filter);
  gtk_file_dialog_set_filters(dialog, G_LIST_MODEL(filters));
  if (purpose == CHOOSE_SEVERAL)
    gtk_file_dialog_open_multiple(dialog, g_task_get_source_object(task), NULL, several_cb, task);
  else
    gtk_file_dialog_open(dialog, g_task_get_source_object(task), NULL, opened_cb, task);
}
#else
static void response_cb(GtkNativeDialog *dialog, int response, gpointer data) {
  g_autoptr(GTask) task = data;
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
  gpointer chosen = NULL;
  if (response == GTK_RESPONSE_ACCEPT && gtk_file_chooser_get_select_multiple(chooser))
    chosen = gtk_file_chooser_get_files(chooser);
  else if (response == GTK_RESPONSE_ACCEPT)
    chosen = gtk_file_chooser_get_file(chooser);
  g_task_return_pointer(task, chosen, chosen ? g_object_unref : NULL);
  g_object_unref(dialog);
}

static void choose(GTask *task, Purpose purpose, GtkFileFilter *filter, GFile *folder, const char *name) {
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      filter ? _("Open") : _("Save"), g_task_get_source_object(task),
      filter ? GTK_FILE_CHOOSER_ACTION_OPEN : GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(dialog), purpose == CHOOSE_SEVERAL);
  if (filter)
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), filter);
  if (folder)
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
  if (name)
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
  g_signal_connect(dialog, "response", G_CALLBACK(response_cb), task);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}
#endif

/* Where the last file was chosen, since exports belong beside their lesson. */
static GFile *last_folder;

void ay_choose_to_open_async(GtkWindow *parent, GtkFileFilter *filter, GAsyncReadyCallback callback,
                             gpointer data) {
  choose(g_task_new(parent, NULL, callback, data), CHOOSE_TO_OPEN, filter, NULL, NULL);
}

void ay_choose_several_async(GtkWindow *parent, GtkFileFilter *filter, GAsyncReadyCallback callback,
                             gpointer data) {
  choose(g_task_new(parent, NULL, callback, data), CHOOSE_SEVERAL, filter, NULL, NULL);
}

void ay_choose_to_save_async(GtkWindow *parent, GFile *current, const char *name,
                             GAsyncReadyCallback callback, gpointer data) {
  /* The portal's folder is nobody's, and takes no new name. */
  g_autoptr(GFile) folder = current && !ay_portal_holds(current) ? g_file_get_parent(current) : NULL;
  g_autofree char *suggested = current ? ay_file_name(current) : g_strdelimit(g_strdup(name), "/", '-');
  choose(g_task_new(parent, NULL, callback, data), CHOOSE_TO_SAVE, NULL, folder ? folder : last_folder,
         suggested);
}

static gpointer finish(GAsyncResult *result) {
  GtkWindow *parent = g_task_get_source_object(G_TASK(result));
  g_autoptr(GError) error = NULL;
  g_autoptr(GObject) chosen = g_task_propagate_pointer(G_TASK(result), &error);
  if (!gtk_widget_get_realized(GTK_WIDGET(parent)))
    return NULL;
  if (error)
    ay_alert(parent, _("Could Not Choose a File"), error->message);
  return g_steal_pointer(&chosen);
}

GFile *ay_choose_finish(GAsyncResult *result) {
  GFile *file = finish(result);
  g_autoptr(GFile) folder = file && !ay_portal_holds(file) ? g_file_get_parent(file) : NULL;
  if (folder)
    g_set_object(&last_folder, folder);
  return file;
}

GListModel *ay_choose_several_finish(GAsyncResult *result) {
  return finish(result);
}

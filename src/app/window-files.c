#include "app/window-private.h"

#include "app/compat.h"
#include "app/dialogs/dialogs.h"
#include "app/kit.h"
#include "app/output.h"
#include "core/link.h"
#include "core/record-file.h"
#include "puzzles/registry.h"

enum {
  MOST_RECENT = 12
};

static AyRecord *document_of(AyWindow *self) {
  return ay_session_document(ay_view_session(self->view));
}

static void list_recent(AyWindow *self) {
  g_auto(GStrv) uris = g_settings_get_strv(self->settings, "recent-files");
  g_menu_remove_all(self->recent_menu);
  for (gsize i = 0; uris[i]; i++) {
    g_autoptr(GFile) file = g_file_new_for_uri(uris[i]);
    g_autofree char *base = g_file_get_basename(file), *name = g_filename_display_name(base ? base : uris[i]);
    g_autoptr(GString) label = g_string_new(name);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "app.open-link", "s", uris[i]);
    g_menu_append_item(self->recent_menu, item);
  }
  if (!uris[0])
    g_menu_append(self->recent_menu, _("No Recent Files"), "win.none");
}

static void add_recent(AyWindow *self, GFile *file) {
  g_auto(GStrv) old = g_settings_get_strv(self->settings, "recent-files");
  g_autofree char *uri = g_file_get_uri(file);
  const char *uris[MOST_RECENT + 1] = {uri};
  for (gsize i = 0, count = 1; old[i] && count < MOST_RECENT; i++)
    if (!g_str_equal(old[i], uri))
      uris[count++] = old[i];
  g_settings_set_strv(self->settings, "recent-files", uris);
}

void ay_window_update_files(AyWindow *self) {
  const AyPuzzle *puzzle = self->page->puzzle;
  g_autofree char *name =
      self->page->file ? g_filename_display_basename(g_file_peek_path(self->page->file)) : NULL;
  g_autofree char *title = g_strdup_printf("%s – After You", name ? name : _(puzzle->title));
  gtk_window_set_title(GTK_WINDOW(self), title);
  g_menu_remove_all(self->formats_menu);
  for (const AyFormat *format = puzzle->formats; format && format->ending; format++) {
    g_autofree char *action = g_strconcat("win.write::", format->ending, NULL);
    g_menu_append(self->formats_menu, _(format->label), action);
  }
}

static void refuse(AyWindow *self, const GError *error) {
  ay_window_present(self);
  ay_alert(self->presenter ? self->presenter : GTK_WINDOW(self), _("Could Not Open"), error->message);
}

static void open_document(AyWindow *self, AyRecord *given, GFile *file) {
  g_autoptr(AyRecord) document = given;
  g_autoptr(GError) error = NULL;
  const AyPuzzle *puzzle = document->puzzle;
  const char *notice = ay_params_notice(document->params);
  if (!ay_position_fits_screen(ay_record_position(document), &error)) {
    refuse(self, error);
    return;
  }
  if (self->presenter)
    gtk_window_close(self->presenter);
  g_autoptr(GFile) replaced = ay_shelf_open(self->shelf, g_steal_pointer(&document), file);
  ay_window_show_page(self, puzzle);
  ay_stage_focus(self->stage);
  ay_window_present(self);
  if (replaced)
    add_recent(self, replaced);
  if (notice)
    ay_toast(self, notice, NULL);
  else if (replaced)
    ay_toast(self, _("Your earlier work on this page is kept under Open Recent"), "view.undo");
}

static void game_chosen(GtkWindow *window, AyRecord *document) {
  open_document(AY_WINDOW(window), document, NULL);
}

/* Save writes back only to our own format, so that it never spoils another program's file. */
static void open_text(AyWindow *self, const char *text, GFile *file) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) documents = ay_registry_read(text, &error);
  if (!documents) {
    refuse(self, error);
  } else if (documents->len > 1) {
    ay_window_present(self);
    ay_show_games(GTK_WINDOW(self), documents, game_chosen);
  } else {
    open_document(self, g_ptr_array_steal_index(documents, 0),
                  file && ay_record_recognise(text) && g_file_peek_path(file) ? file : NULL);
  }
  if (documents && file)
    add_recent(self, file);
}

static void open_file(GFile *file, GtkWindow *window, gpointer data) {
  g_autoptr(GError) error = NULL;
  g_autofree char *text = ay_text_read_file(file, &error);
  if (text)
    open_text(AY_WINDOW(window), text, file);
  else
    refuse(AY_WINDOW(window), error);
}

void ay_window_open(AyWindow *self, const char *link_or_file) {
  g_autoptr(GFile) file =
      ay_link_recognise(link_or_file) ? NULL : g_file_new_for_commandline_arg(link_or_file);
  if (file)
    open_file(file, GTK_WINDOW(self), NULL);
  else
    open_text(self, link_or_file, NULL);
}

static void open_cb(GSimpleAction *action, GVariant *parameter, gpointer window) {
  GtkFileFilter *filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, _("Documents and games"));
  gtk_file_filter_add_suffix(filter, AY_DOCUMENT_ENDING);
  for (guint i = 0; i < ay_registry_count(); i++)
    for (const AyFormat *format = ay_registry_get(i)->puzzle->formats; format && format->ending; format++)
      if (format->read)
        gtk_file_filter_add_suffix(filter, format->ending);
  ay_choose_file(window, NULL, filter, open_file, NULL, NULL);
}

static void save_to(GFile *file, GtkWindow *window, gpointer page) {
  AyWindow *self = AY_WINDOW(window);
  g_autoptr(GFile) held = g_object_ref(file);
  g_autoptr(GError) error = NULL;
  if (!ay_shelf_save(self->shelf, page, held, &error)) {
    ay_alert(window, _("Could Not Save"), error->message);
    return;
  }
  add_recent(self, held);
  ay_window_update_files(self);
  ay_toast(self, _("Saved"), NULL);
}

static void save_as_cb(GSimpleAction *action, GVariant *parameter, gpointer window) {
  g_autofree char *name = ay_suggest_name(AY_WINDOW(window)->page->puzzle, AY_DOCUMENT_ENDING);
  ay_choose_file(window, name, NULL, save_to, AY_WINDOW(window)->page, NULL);
}

static void save_cb(GSimpleAction *action, GVariant *parameter, gpointer window) {
  AyPage *page = AY_WINDOW(window)->page;
  if (page->file && page->mode == AY_MODE_EXPLORE)
    save_to(page->file, window, page);
  else
    save_as_cb(action, parameter, window);
}

static void copy_text(gpointer window, const char *text, const char *news) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(window), text);
  ay_toast(window, news, NULL);
}

static void copy_link_cb(GSimpleAction *action, GVariant *parameter, gpointer window) {
  g_autofree char *link = ay_link_format(ay_view_position(AY_WINDOW(window)->view));
  copy_text(window, link, _("Link copied"));
}

static void write_cb(GSimpleAction *action, GVariant *ending, gpointer window) {
  const AyRecord *document = document_of(window);
  for (const AyFormat *format = document->puzzle->formats; format && format->ending; format++) {
    if (!g_str_equal(format->ending, g_variant_get_string(ending, NULL)))
      continue;
    g_autofree char *text = format->write(document),
                    *name = ay_suggest_name(document->puzzle, format->ending);
    if (format->clipboard)
      copy_text(window, g_strchomp(text), _("Copied"));
    else
      ay_save_bytes(window, name, g_bytes_new(text, strlen(text)));
  }
}

static void pasted_cb(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(AyWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (!gtk_window_get_application(data))
    return;
  if (text)
    open_text(self, text, NULL);
  else
    ay_toast(self, _("The clipboard holds no text"), NULL);
}

static void paste_cb(GSimpleAction *action, GVariant *parameter, gpointer window) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(window), NULL, pasted_cb, g_object_ref(window));
}

static gboolean dropped_cb(AyWindow *self, const GValue *value) {
  if (G_VALUE_HOLDS_STRING(value))
    open_text(self, g_value_get_string(value), NULL);
  else
    open_file(g_value_get_object(value), GTK_WINDOW(self), NULL);
  return TRUE;
}

static void copy_image_cb(GSimpleAction *action, GVariant *parameter, gpointer window) {
  ay_copy_picture(window, AY_WINDOW(window)->view);
}
static void export_cb(GSimpleAction *action, GVariant *parameter, gpointer window) {
  ay_show_export(window, AY_WINDOW(window)->view);
}
static void print_cb(GSimpleAction *action, GVariant *parameter, gpointer window) {
  ay_print_picture(window, AY_WINDOW(window)->view);
}
static void worksheet_cb(GSimpleAction *action, GVariant *parameter, gpointer window) {
  ay_show_worksheet(window, ay_view_position(AY_WINDOW(window)->view));
}

void ay_window_add_file_actions(AyWindow *self) {
  static const GActionEntry actions[] = {{"open", open_cb},
                                         {"save", save_cb},
                                         {"save-as", save_as_cb},
                                         {"copy-link", copy_link_cb},
                                         {"paste", paste_cb},
                                         {"write", write_cb, "s"},
                                         {"copy-image", copy_image_cb},
                                         {"export", export_cb},
                                         {"print", print_cb},
                                         {"worksheet", worksheet_cb}};
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
  gtk_drop_target_set_gtypes(drop, (GType[]){G_TYPE_FILE, G_TYPE_STRING}, 2);
  ay_listen(drop, "drop", dropped_cb, self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
  ay_listen(self->settings, "changed::recent-files", list_recent, self);
  list_recent(self);
}

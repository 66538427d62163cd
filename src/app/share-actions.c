#include "app/share-actions.h"

#include "app/compat/compat.h"
#include "app/dialogs/dialogs.h"
#include "app/output.h"
#include "app/toast.h"
#include "core/link.h"
#include "core/record-file.h"

static AyPage *page_of(gpointer window) {
  g_autoptr(AyWorkspace) workspace = NULL;
  g_object_get(window, "workspace", &workspace, NULL);
  return ay_workspace_get_page(workspace);
}

static AyView *view_of(gpointer window) {
  return ay_page_get_view(page_of(window));
}

static void copy_text(gpointer window, const char *text, const char *news) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(window), text);
  ay_toast(window, news);
}

static void copy_link_cb(GSimpleAction *action, GVariant *parameter, gpointer window) {
  g_autofree char *link = ay_link_format(ay_view_get_position(view_of(window)));
  copy_text(window, link, _("Link copied"));
}

static void write_as(gpointer window, AyDocument *document, const AyFormat *format) {
  g_autoptr(GError) error = NULL;
  g_autofree char *name = ay_suggest_name(document, format->ending);
  g_autofree char *text = format->clipboard ? format->write(ay_document_get_record(document)) : NULL;
  GBytes *bytes = text ? NULL : ay_record_write(ay_document_get_record(document), format, &error);
  if (text)
    copy_text(window, g_strchomp(text), _("Copied"));
  else if (bytes)
    ay_save_bytes(window, name, bytes);
  else
    ay_alert(window, _("Could Not Save"), error->message);
}

static void write_cb(GSimpleAction *action, GVariant *ending, gpointer window) {
  AyDocument *document = ay_page_get_document(page_of(window));
  for (const AyFormat *format = ay_document_get_record(document)->puzzle->formats; format && format->ending;
       format++)
    if (format->write && g_str_equal(format->ending, g_variant_get_string(ending, NULL)))
      write_as(window, document, format);
}

static void web_page_cb(GSimpleAction *action, GVariant *parameter, gpointer window) {
  ay_show_web_page(window, ay_view_get_position(view_of(window)));
}

static void copy_image_cb(GSimpleAction *action, GVariant *parameter, gpointer window) {
  ay_copy_picture(window, view_of(window));
}
static void export_cb(GSimpleAction *action, GVariant *parameter, gpointer window) {
  ay_show_export(window, view_of(window));
}
static void print_cb(GSimpleAction *action, GVariant *parameter, gpointer window) {
  ay_print_picture(window, view_of(window));
}
static void worksheet_cb(GSimpleAction *action, GVariant *parameter, gpointer window) {
  ay_show_worksheet(window, ay_match_get_record(ay_page_get_match(page_of(window))));
}

void ay_share_actions_add(GtkApplicationWindow *window) {
  static const GActionEntry actions[] = {{"copy-link", copy_link_cb},   {"write", write_cb, "s"},
                                         {"copy-image", copy_image_cb}, {"export", export_cb},
                                         {"print", print_cb},           {"worksheet", worksheet_cb},
                                         {"web-page", web_page_cb}};
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
}

void ay_share_actions_list_formats(GMenu *menu, const AyPuzzle *puzzle) {
  g_menu_remove_all(menu);
  for (const AyFormat *format = puzzle->formats; format && format->ending; format++) {
    g_autofree char *action = g_strconcat("win.write::", format->ending, NULL);
    if (format->write)
      g_menu_append(menu, _(format->label), action);
  }
}

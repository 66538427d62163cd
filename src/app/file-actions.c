#include "app/file-actions.h"

#include "app/compat/announce.h"
#include "app/compat/compat.h"
#include "app/compat/file-dialog.h"
#include "app/dialogs/dialogs.h"
#include "app/drops.h"
#include "app/menus.h"
#include "app/output.h"
#include "app/results/results.h"
#include "app/toast.h"
#include "core/link.h"
#include "core/native/file.h"
#include "core/record-file.h"
#include "puzzles/registry.h"
#include "session/opening.h"
#include "session/portal.h"

enum {
  MOST_RECENT = 12
};

struct _AyFileActions {
  GObject parent_instance;
  GtkWindow *window; /* weak: a slow disk may answer after it has gone */
  AyWorkspace *workspace;
  GSettings *settings;
  GMenu *recent;
  GtkWindow *cover; /* weak, as is the next */
  AyResults *results;
  AyLessonDocument *covered;
};

G_DEFINE_FINAL_TYPE(AyFileActions, ay_file_actions, G_TYPE_OBJECT)

static guint opening_signal;

/* An opening or a saving on its way through dialogs and threads. */
typedef struct {
  AyFileActions *self;
  AyDocument *document;
  GFile *file;
  gboolean then_close;
  gboolean is_plain_save; /* to the document's own file */
} Errand;

static Errand *new_errand(AyFileActions *self, AyDocument *document, gboolean then_close) {
  Errand *errand = g_new(Errand, 1);
  *errand = (Errand){g_object_ref(self), document ? g_object_ref(document) : NULL, NULL, then_close};
  return errand;
}

static void errand_free(Errand *errand) {
  g_object_unref(errand->self);
  g_clear_object(&errand->document);
  g_clear_object(&errand->file);
  g_free(errand);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Errand, errand_free)

static void list_recent(AyFileActions *self) {
  g_auto(GStrv) uris = g_settings_get_strv(self->settings, "recent-files");
  g_menu_remove_all(self->recent);
  for (gsize i = 0; uris[i]; i++) {
    g_autoptr(GFile) file = g_file_new_for_uri(uris[i]);
    g_autofree char *name = ay_file_name(file);
    ay_menu_add_plain(self->recent, name, "app.open-link", g_variant_new_string(uris[i]));
  }
  if (!uris[0])
    g_menu_append(self->recent, _("No Recent Files"), "win.none");
}

/* `first` goes to the top of the list, and `gone` leaves it. Either may be NULL. */
static void change_recent(AyFileActions *self, GFile *first, GFile *gone) {
  g_auto(GStrv) old = g_settings_get_strv(self->settings, "recent-files");
  g_autofree char *first_uri = first ? g_file_get_uri(first) : NULL;
  g_autofree char *gone_uri = gone ? g_file_get_uri(gone) : NULL;
  const char *uris[MOST_RECENT + 1] = {first_uri};
  gsize count = first ? 1 : 0;
  for (gsize i = 0; old[i] && count < MOST_RECENT; i++)
    if (g_strcmp0(old[i], first_uri) != 0 && g_strcmp0(old[i], gone_uri) != 0)
      uris[count++] = old[i];
  g_settings_set_strv(self->settings, "recent-files", uris);
}

static void looked_for_recent_cb(GObject *file, GAsyncResult *result, gpointer data) {
  g_autoptr(AyFileActions) self = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GFileInfo) info = g_file_query_info_finish(G_FILE(file), result, &error);
  if (!info && ay_portal_has_lapsed(G_FILE(file), error))
    change_recent(self, NULL, G_FILE(file));
}

/* A path that the portal has taken back never works again, unlike one on a stick that is not plugged in. */
static void prune_recent(AyFileActions *self) {
  g_auto(GStrv) uris = g_settings_get_strv(self->settings, "recent-files");
  for (gsize i = 0; uris[i]; i++) {
    g_autoptr(GFile) file = g_file_new_for_uri(uris[i]);
    if (ay_portal_holds(file))
      g_file_query_info_async(file, G_FILE_ATTRIBUTE_STANDARD_TYPE, 0, G_PRIORITY_LOW, NULL,
                              looked_for_recent_cb, g_object_ref(self));
  }
}

static AyDocument *current(AyFileActions *self) {
  return ay_workspace_get_subject(self->workspace);
}

static void receive(gpointer data, GSList *files, const char *text);

static void cover_paste_cb(AyFileActions *self) {
  ay_receive_paste(GTK_WIDGET(self->cover), receive, self);
}

static void cover_gone_cb(AyFileActions *self, GtkWindow *cover) {
  if (cover == self->cover)
    g_clear_weak_pointer(&self->cover);
}

static void show_cover(AyFileActions *self, AyDocument *lesson) {
  g_set_weak_pointer(&self->covered, AY_LESSON_DOCUMENT(lesson));
  g_set_weak_pointer(&self->cover, ay_show_lesson_cover(self->window, self->workspace, self->covered));
  ay_receive_drops(GTK_WIDGET(self->cover), receive, self);
  g_signal_connect_object(self->cover, "paste", G_CALLBACK(cover_paste_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->cover, "unmap", G_CALLBACK(cover_gone_cb), self, G_CONNECT_SWAPPED);
  /* A second launch may open something else meanwhile. */
  g_signal_connect_object(self, "opening", G_CALLBACK(gtk_window_close), self->cover, G_CONNECT_SWAPPED);
}

/* For the lesson on the screen; FALSE if there is none. Both `files` and `text` may be NULL. */
static gboolean show_results(AyFileActions *self, GSList *files, const char *text) {
  if (!self->results || !gtk_widget_get_mapped(GTK_WIDGET(self->results))) {
    AyLesson *lesson = self->cover && self->covered ? ay_lesson_document_read(self->covered)
                                                    : ay_workspace_read_lesson(self->workspace);
    if (!lesson)
      return FALSE;
    g_signal_emit(self, opening_signal, 0, NULL);
    g_set_weak_pointer(&self->results, ay_show_results(self->window, self->settings, lesson));
  }
  ay_results_add(self->results, files, text);
  return TRUE;
}

static gboolean is_result(const GError *error) {
  return g_error_matches(error, AY_ERROR, AY_ERROR_RESULT);
}

static void show_opened(AyFileActions *self, AyCollection *collection, gboolean to_edit,
                        const GError *error) {
  if (!self->window)
    return;
  AyDocument *first = collection ? ay_collection_first(collection) : NULL;
  const AyRecord *record = ay_document_get_record(first);
  const char *notice = record ? ay_params_notice(record->params) : NULL;
  /* Whoever opens a lesson's file may be a pupil, and the editor shows the answers. */
  const gboolean is_covered = AY_IS_LESSON_DOCUMENT(first) && !to_edit;
  if (is_covered)
    ay_workspace_follow(self->workspace, AY_LESSON_DOCUMENT(first));
  else if (first)
    ay_workspace_show(self->workspace, first);
  g_signal_emit(self, opening_signal, 0, collection);
  if (!collection)
    ay_alert(self->window, _("Could Not Open"), error->message);
  else if (!first && collection->documents->len > 0)
    ay_show_games(self->window, self->workspace, collection);
  else if (is_covered)
    show_cover(self, first);
  else if (notice)
    ay_toast(self->window, notice);
}

static void open_text(AyFileActions *self, const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(AyCollection) collection =
      ay_open_text(text, ay_document_get_record(ay_workspace_get_current(self->workspace)), &error);
  if (!self->window || !is_result(error) || !show_results(self, NULL, text))
    show_opened(self, collection, FALSE, error);
}

static void opened_cb(GObject *workspace, GAsyncResult *result, gpointer data);

static void encoding_answered_cb(GObject *window, GAsyncResult *result, gpointer data) {
  g_autoptr(Errand) errand = data;
  AyWorkspace *workspace = errand->self->workspace;
  GFile *file = errand->file;
  if (g_str_equal(ay_ask_finish(result), "latin-1"))
    ay_open_file_async(workspace, file, "ISO-8859-1", NULL, opened_cb, g_steal_pointer(&errand));
}

static void opened_cb(GObject *workspace, GAsyncResult *result, gpointer data) {
  static const AyResponse responses[] = {
      {"cancel", N_("Cancel")}, {"latin-1", N_("Open as Latin-1"), ADW_RESPONSE_SUGGESTED}, {NULL}};
  g_autoptr(Errand) errand = data;
  AyFileActions *self = errand->self;
  g_autoptr(GError) error = NULL;
  g_autoptr(AyCollection) collection = ay_open_file_finish(AY_WORKSPACE(workspace), result, &error);
  /* A document that was open already keeps the path that it has. */
  AyDocument *first = collection ? ay_collection_first(collection) : NULL;
  GFile *file = first && ay_document_get_file(first) ? ay_document_get_file(first) : errand->file;
  if (collection)
    change_recent(self, file, NULL);
  if (self->window && is_result(error) && show_results(self, &(GSList){errand->file}, NULL))
    return;
  if (!self->window || !g_error_matches(error, AY_ERROR, AY_ERROR_ENCODING)) {
    show_opened(self, collection, errand->document != NULL, error);
    return;
  }
  g_signal_emit(self, opening_signal, 0, NULL);
  ay_ask_async(self->window, _("Could Not Open"),
               _("The file is not UTF-8 text. Older programs save games in the encoding Latin-1."), responses,
               encoding_answered_cb, g_steal_pointer(&errand));
}

static void open_file(AyFileActions *self, GFile *file, AyDocument *reloaded) {
  g_autofree char *uri = g_file_get_uri(file);
  if (ay_is_web_address(uri)) {
    open_text(self, uri);
    return;
  }
  Errand *errand = new_errand(self, reloaded, FALSE);
  errand->file = g_object_ref(file);
  ay_open_file_async(self->workspace, file, NULL, reloaded, opened_cb, errand);
}

void ay_file_actions_open(AyFileActions *self, const char *link_or_file) {
  g_autoptr(GFile) file =
      ay_link_recognise(link_or_file) ? NULL : g_file_new_for_commandline_arg(link_or_file);
  if (file)
    open_file(self, file, NULL);
  else
    open_text(self, link_or_file);
}

static void chosen_to_open_cb(GObject *window, GAsyncResult *result, gpointer data) {
  g_autoptr(AyFileActions) self = data;
  g_autoptr(GFile) file = ay_choose_finish(result);
  if (file)
    open_file(self, file, NULL);
}

static void open_cb(GSimpleAction *action, GVariant *parameter, gpointer self) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, _("Documents, lessons and games"));
  gtk_file_filter_add_suffix(filter, AY_DOCUMENT_ENDING);
  gtk_file_filter_add_suffix(filter, AY_LESSON_ENDING);
  for (guint i = 0; i < ay_registry_count(); i++)
    for (const AyFormat *format = ay_registry_get(i)->puzzle->formats; format && format->ending; format++)
      if (format->read)
        gtk_file_filter_add_suffix(filter, format->ending);
  ay_choose_to_open_async(AY_FILE_ACTIONS(self)->window, filter, chosen_to_open_cb, g_object_ref(self));
}

/* Only results make sense several at a time. */
static void receive(gpointer data, GSList *files, const char *text) {
  AyFileActions *self = data;
  if (text)
    open_text(self, text);
  else if (!files->next || !show_results(self, files, NULL))
    open_file(self, files->data, NULL);
}

static void paste_cb(GSimpleAction *action, GVariant *parameter, gpointer self) {
  ay_receive_paste(GTK_WIDGET(AY_FILE_ACTIONS(self)->window), receive, self);
}

static void results_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  AyFileActions *self = data;
  if (!self->cover && ay_workspace_get_page(self->workspace))
    ay_page_set_mode(ay_workspace_get_page(self->workspace), AY_MODE_LESSON);
  show_results(self, NULL, NULL);
}

static void saved_cb(GObject *source, GAsyncResult *result, gpointer data);

static void chosen_to_save_cb(GObject *window, GAsyncResult *result, gpointer data) {
  g_autoptr(Errand) errand = data;
  g_autoptr(GFile) file = ay_choose_finish(result);
  if (!file)
    return;
  AyDocument *document = errand->document;
  ay_workspace_adopt(errand->self->workspace, document);
  ay_document_save_async(document, file, saved_cb, g_steal_pointer(&errand));
}

static void save_as(Errand *errand) {
  errand->is_plain_save = FALSE;
  g_autofree char *name = ay_suggest_name(errand->document, ay_document_get_ending(errand->document));
  ay_choose_to_save_async(errand->self->window, ay_document_get_file(errand->document), name,
                          chosen_to_save_cb, errand);
}

static void save(Errand *errand) {
  errand->is_plain_save = ay_document_get_file(errand->document) != NULL;
  if (errand->is_plain_save)
    ay_document_save_async(errand->document, NULL, saved_cb, errand);
  else
    save_as(errand);
}

static void conflict_answered_cb(GObject *window, GAsyncResult *result, gpointer data) {
  g_autoptr(Errand) errand = data;
  AyDocument *document = errand->document;
  const char *answer = ay_ask_finish(result);
  if (g_str_equal(answer, "reload"))
    open_file(errand->self, ay_document_get_file(document), document);
  else if (g_str_equal(answer, "save-as"))
    save_as(g_steal_pointer(&errand));
  else if (g_str_equal(answer, "overwrite"))
    ay_document_save_async(document, ay_document_get_file(document), saved_cb, g_steal_pointer(&errand));
}

static void ask_about_conflict(Errand *errand, const char *cause) {
  static const AyResponse responses[] = {{"cancel", N_("Cancel")},
                                         {"reload", N_("Reload"), ADW_RESPONSE_DESTRUCTIVE},
                                         {"overwrite", N_("Overwrite"), ADW_RESPONSE_DESTRUCTIVE},
                                         {"save-as", N_("Save As…"), ADW_RESPONSE_SUGGESTED},
                                         {NULL}};
  g_autofree char *body = g_strdup_printf(
      _("%s. Reload gives up your changes, Overwrite gives up those on disk, and Save As keeps both."),
      cause);
  ay_ask_async(errand->self->window, _("The File Has Changed"), body, responses, conflict_answered_cb,
               errand);
}

/* Any other failure shows in the banner, through the document's "problem". */
static void saved_cb(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(Errand) errand = data;
  AyFileActions *self = errand->self;
  g_autoptr(GError) error = NULL;
  if (ay_document_save_finish(errand->document, result, &error)) {
    change_recent(self, ay_document_get_file(errand->document), NULL);
    /* It may have been changed while a slow disk was being written. */
    if (errand->then_close && !ay_document_is_modified(errand->document))
      ay_workspace_close(self->workspace, errand->document);
    else if (self->window)
      ay_announce(GTK_WIDGET(self->window), _("Saved"));
  } else if (self->window && g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    ask_about_conflict(g_steal_pointer(&errand), error->message);
  } else if (self->window && errand->is_plain_save &&
             ay_portal_has_lapsed(ay_document_get_file(errand->document), error)) {
    /* Only the user can give the app the file back, by choosing it. */
    save_as(g_steal_pointer(&errand));
  }
}

static void save_cb(GSimpleAction *action, GVariant *parameter, gpointer self) {
  save(new_errand(self, current(self), FALSE));
}

static void save_as_cb(GSimpleAction *action, GVariant *parameter, gpointer self) {
  save_as(new_errand(self, current(self), FALSE));
}

static void save_again_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  AyFileActions *self = data;
  AyDocument *unsaved = ay_workspace_find_failed_save(self->workspace);
  if (unsaved)
    save(new_errand(self, unsaved, FALSE));
  else
    ay_workspace_flush_async(self->workspace, NULL, NULL);
}

static void save_elsewhere_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  AyFileActions *self = data;
  AyDocument *unsaved = ay_workspace_find_failed_save(self->workspace);
  g_autoptr(AyDocument) latest = g_list_model_get_item(ay_workspace_get_work(self->workspace), 0);
  AyDocument *document = unsaved ? unsaved : current(self) ? current(self) : latest;
  if (document)
    save_as(new_errand(self, document, FALSE));
}

static void close_answered_cb(GObject *window, GAsyncResult *result, gpointer data) {
  g_autoptr(Errand) errand = data;
  const char *answer = ay_ask_finish(result);
  if (g_str_equal(answer, "discard"))
    ay_workspace_close(errand->self->workspace, errand->document);
  else if (g_str_equal(answer, "save"))
    save(g_steal_pointer(&errand));
}

static void confirmed_cb(GObject *source, GAsyncResult *result, gpointer data) {
  static const AyResponse responses[] = {{"cancel", N_("Cancel")},
                                         {"discard", N_("Discard"), ADW_RESPONSE_DESTRUCTIVE},
                                         {"save", N_("Save"), ADW_RESPONSE_SUGGESTED},
                                         {NULL}};
  g_autoptr(Errand) errand = data;
  AyFileActions *self = errand->self;
  AyDocument *document = errand->document;
  if (!self->window)
    return;
  if (!ay_document_has_unsaved_work(document)) {
    ay_workspace_close(self->workspace, document);
    return;
  }
  g_autofree char *name = ay_document_dup_name(document);
  g_autofree char *body =
      g_strdup_printf(_("“%s” has changes that are in no file. Closing it gives them up."), name);
  ay_ask_async(self->window, _("Save Before Closing?"), body, responses, close_answered_cb,
               g_steal_pointer(&errand));
}

static void close_document(AyFileActions *self, AyDocument *document) {
  ay_confirm_saved_async(document, confirmed_cb, new_errand(self, document, TRUE));
}

static void close_cb(GSimpleAction *action, GVariant *parameter, gpointer self) {
  close_document(self, current(self));
}

static void close_document_cb(GSimpleAction *action, GVariant *id, gpointer self) {
  AyDocument *document =
      ay_workspace_find_id(AY_FILE_ACTIONS(self)->workspace, g_variant_get_string(id, NULL));
  g_signal_emit(self, opening_signal, 0, NULL);
  if (document)
    close_document(self, document);
}

static void show_document_cb(GSimpleAction *action, GVariant *id, gpointer data) {
  AyFileActions *self = data;
  AyDocument *document = ay_workspace_find_id(self->workspace, g_variant_get_string(id, NULL));
  const gboolean is_covered =
      AY_IS_LESSON_DOCUMENT(document) && document != ay_workspace_get_current(self->workspace);
  if (document && !is_covered)
    ay_workspace_show(self->workspace, document);
  g_signal_emit(self, opening_signal, 0, NULL);
  if (is_covered)
    show_cover(self, document);
}

static void new_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  AyPage *page = ay_workspace_get_page(AY_FILE_ACTIONS(data)->workspace);
  if (!page) {
    g_action_group_activate_action(G_ACTION_GROUP(AY_FILE_ACTIONS(data)->window), "new-lesson", NULL);
    return;
  }
  ay_page_set_mode(page, AY_MODE_EXPLORE);
  ay_match_open_example(ay_page_get_match(page), NULL, NULL);
}

AyFileActions *ay_file_actions_new(GtkApplicationWindow *window, AyWorkspace *workspace, GSettings *settings,
                                   GMenu *recent) {
  static const GActionEntry actions[] = {{"new", new_cb},
                                         {"open", open_cb},
                                         {"paste", paste_cb},
                                         {"results", results_cb},
                                         {"save", save_cb},
                                         {"save-as", save_as_cb},
                                         {"save-again", save_again_cb},
                                         {"save-elsewhere", save_elsewhere_cb},
                                         {"close", close_cb},
                                         {"close-document", close_document_cb, "s"},
                                         {"show-document", show_document_cb, "s"}};
  AyFileActions *self = g_object_new(AY_TYPE_FILE_ACTIONS, NULL);
  g_set_weak_pointer(&self->window, GTK_WINDOW(window));
  self->workspace = g_object_ref(workspace);
  self->settings = g_object_ref(settings);
  self->recent = g_object_ref(recent);
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), self);
  ay_receive_drops(GTK_WIDGET(window), receive, self);
  g_signal_connect_object(settings, "changed::recent-files", G_CALLBACK(list_recent), self,
                          G_CONNECT_SWAPPED);
  list_recent(self);
  prune_recent(self);
  return self;
}

static void ay_file_actions_finalize(GObject *object) {
  AyFileActions *self = AY_FILE_ACTIONS(object);
  g_clear_weak_pointer(&self->window);
  g_clear_weak_pointer(&self->cover);
  g_clear_weak_pointer(&self->covered);
  g_clear_weak_pointer(&self->results);
  g_object_unref(self->workspace);
  g_object_unref(self->settings);
  g_object_unref(self->recent);
  G_OBJECT_CLASS(ay_file_actions_parent_class)->finalize(object);
}

static void ay_file_actions_class_init(AyFileActionsClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = ay_file_actions_finalize;
  opening_signal = g_signal_new("opening", AY_TYPE_FILE_ACTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void ay_file_actions_init(AyFileActions *self) {
}

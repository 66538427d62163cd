#include "app/window.h"

#include "app/compat/announce.h"
#include "app/compat/compat.h"
#include "app/dialogs/dialogs.h"
#include "app/lesson-actions.h"
#include "app/menus.h"
#include "app/presenter.h"
#include "app/share-actions.h"
#include "app/shortcuts.h"
#include "app/toast.h"
#include "app/widgets/banner.h"
#include "app/widgets/rows.h"
#include "app/widgets/sheet.h"
#include "app/widgets/spoken.h"
#include "app/window-private.h"
#include "core/wording.h"
#include "puzzles/registry.h"
#include "session/opening.h"
#include "session/properties.h"

#define HOME_ID "home" /* in the setting "page", beside the puzzles' ids */

G_DEFINE_FINAL_TYPE(AyWindow, ay_window, ADW_TYPE_APPLICATION_WINDOW)

enum {
  PROP_WORKSPACE = 1
};

static GSimpleAction *action_of(AyWindow *self, const char *name) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static AyDocument *document_of(AyWindow *self) {
  return ay_workspace_get_current(self->workspace);
}

static void update_title(AyWindow *self) {
  AyDocument *document = ay_workspace_get_subject(self->workspace);
  g_object_set(self->documents, "document", document, NULL);
  g_autofree char *name = document ? ay_document_dup_name(document) : NULL;
  g_autofree char *title = name ? g_strdup_printf("%s – After You", name) : g_strdup("After You");
  if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
    gtk_window_set_title(GTK_WINDOW(self), title);
}

static void document_switched_cb(AyWindow *self) {
  ay_toast_dismiss(ay_stage_get_toasts(self->stage));
  g_signal_group_set_target(self->document_signals, document_of(self));

  update_title(self);
  ay_chapter_bar_set_document(self->chapters, document_of(self));
  ay_check_file(self->workspace, document_of(self));
}

static void forked_cb(AyWindow *self, AyDocument *left) {
  ay_toast_with_button(self, _("This is a new document. The earlier one is kept."), _("Go Back"),
                       "win.show-document", ay_document_get_id(left));
}

static void enable_all(AyWindow *self, const char *names, gboolean enabled) {
  g_auto(GStrv) list = g_strsplit(names, " ", -1);
  for (char **name = list; *name; name++)
    g_simple_action_set_enabled(action_of(self, *name), enabled);
}

static void enable_board_actions(AyWindow *self) {
  enable_all(self, "notes copy-link copy-image write export print worksheet web-page make-lesson rules",
             ay_window_has_board(self));
}

static void show_mode(AyWindow *self) {
  AyRun *run = ay_page_get_run(self->page);
  AyView *view = ay_page_get_view(self->page);
  ay_view_actions_attach(self->actions, view, run);
  ay_share_actions_list_formats(self->formats_menu, ay_view_get_position(view)->puzzle);
  ay_stage_set_view(self->stage, view);
  ay_move_list_set_view(self->moves, view);
  ay_verdict_card_set_view(self->verdict, ay_window_has_board(self) ? view : NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->setup),
                         ay_window_has_board(self) && !ay_view_is_for_exercises(view));
  enable_board_actions(self);
  ay_setup_set_view(self->setup, view, run != NULL);
  /* The verdict must not push its own switch from under the pointer. In a run it belongs to the card. */
  gtk_box_reorder_child_after(GTK_BOX(gtk_widget_get_parent(self->switches)), GTK_WIDGET(self->verdict),
                              run ? GTK_WIDGET(self->card_beside) : self->switches);
  gtk_widget_set_visible(self->switches, (ay_view_offers(view) & AY_SHOW_SOLVED) != 0);
  g_simple_action_set_state(action_of(self, "mode"),
                            g_variant_new_string(ay_mode_id(ay_page_get_mode(self->page))));

  ay_window_arrange(self);
  document_switched_cb(self);
}

static void show_puzzle(AyWindow *self, const AyPuzzle *puzzle) {
  ay_announce(GTK_WIDGET(self), _(puzzle->title));
  if (ay_window_has_board(self) && !ay_view_is_for_exercises(ay_page_get_view(self->page)))
    ay_announce(GTK_WIDGET(self), ay_wording_question(ay_view_get_position(ay_page_get_view(self->page))));
  ay_sidebar_select(self->sidebar, puzzle);
  show_mode(self);
  ay_announce_focus(GTK_WINDOW(self));
}

static void editor_view_changed_cb(AyWindow *self) {
  if (ay_workspace_get_edited(self->workspace))
    ay_view_actions_attach(self->actions, ay_editor_page_get_view(self->editor), NULL);
}

static void show_editor(AyWindow *self, AyLessonDocument *lesson) {
  if (!self->editor) {
    self->editor = ay_editor_page_new(self->workspace, G_MENU_MODEL(self->main_menu));
    ay_editor_page_set_room(self->editor, self->room);
    gtk_stack_add_child(self->pages, GTK_WIDGET(self->editor));
    g_signal_connect_object(self->editor, "turned", G_CALLBACK(editor_view_changed_cb), self,
                            G_CONNECT_SWAPPED);
  }
  ay_editor_page_set_document(self->editor, lesson);
  g_signal_group_set_target(self->document_signals, lesson);
  editor_view_changed_cb(self);
  ay_window_fit_to_room(self);
  ay_check_file(self->workspace, AY_DOCUMENT(lesson));
}

static void page_switched_cb(AyWindow *self) {
  AyLessonDocument *lesson = ay_workspace_get_edited(self->workspace);
  const gboolean was_home = !self->page;
  self->has_page = TRUE;
  self->page = ay_workspace_get_page(self->workspace);
  g_signal_group_set_target(self->page_signals, self->page);
  ay_view_actions_set_lesson(self->actions, lesson);
  enable_all(self, "mode add-to-lesson", self->page != NULL);
  enable_board_actions(self);
  enable_all(self, "documents new focus-board read present save save-as close export-lesson",
             self->page || lesson);
  enable_all(self, "try-lesson", lesson != NULL);
  if (self->page) {
    show_puzzle(self, ay_page_get_puzzle(self->page));
  } else {
    ay_view_actions_attach(self->actions, NULL, NULL);
    ay_chapter_bar_set_document(self->chapters, NULL);
    g_menu_remove_all(self->narrow_menu);
    update_title(self);
  }
  if (lesson)
    show_editor(self, lesson);
  gtk_stack_set_visible_child(self->pages, self->page ? GTK_WIDGET(self->outer)
                                           : lesson   ? GTK_WIDGET(self->editor)
                                                      : self->home_page);
  ay_toast_set_overlay(self, self->page ? ay_stage_get_toasts(self->stage)
                             : lesson   ? ay_stage_get_toasts(ay_editor_page_get_stage(self->editor))
                                        : self->home_toasts);
  /* Nothing goes on behind the scenes, and a lesson that is closed is gone. */
  if (self->editor && !lesson)
    ay_editor_page_set_document(self->editor, NULL);
  ay_home_set_active(self->home, !self->page && !lesson);
  if (lesson)
    gtk_widget_grab_focus(GTK_WIDGET(self->editor));
  else if (self->page && was_home)
    ay_stage_focus(self->stage);
  g_settings_set_string(self->settings, "page", self->page ? ay_page_get_puzzle(self->page)->id : HOME_ID);
}

void ay_window_present(AyWindow *self) {
  if (!self->has_page) {
    /* Only on the very first start has no page been stored. */
    g_autoptr(GVariant) last = g_settings_get_user_value(self->settings, "page");
    ay_workspace_go_to(self->workspace,
                       last ? ay_registry_find(g_variant_get_string(last, NULL), NULL) : NULL);
  }
  if (!self->has_page)
    page_switched_cb(self);
  const gboolean is_new = !gtk_widget_get_visible(GTK_WIDGET(self)) && !self->presenter;
  gtk_window_present(self->presenter ? self->presenter : GTK_WINDOW(self));
  if (is_new)
    ay_announce_arrival(GTK_WINDOW(self));
}

void ay_window_stop_presenting(AyWindow *self) {
  g_clear_weak_pointer(&self->left_editor);
  if (self->presenter)
    gtk_window_close(self->presenter);
}

void ay_window_open(AyWindow *self, const char *link_or_file) {
  ay_file_actions_open(self->files, link_or_file);
}

static void focus_board(AyWindow *self) {
  ay_split_view_uncover(self->outer);
  if (self->page)
    ay_stage_focus(self->stage);
}

static void opening_cb(AyWindow *self, AyCollection *collection) {
  if (collection && collection->documents->len > 1)
    ay_chapter_bar_set_collection(self->chapters, collection);
  ay_window_stop_presenting(self);
  ay_document_button_pop_down(self->documents);
  ay_window_present(self);
  focus_board(self);
  /* The list of documents takes the focus with it as it closes. */
  if (ay_workspace_get_edited(self->workspace))
    gtk_widget_grab_focus(GTK_WIDGET(self->editor));
}

static void mode_cb(GSimpleAction *action, GVariant *mode, gpointer data) {
  AyWindow *self = data;
  ay_page_set_mode(self->page, ay_mode_named(g_variant_get_string(mode, NULL)));
  ay_lesson_card_focus_field(self->has_cards_on_stage ? self->card_on_stage : self->card_beside);
}

static void page_cb(GSimpleAction *action, GVariant *id, gpointer data) {
  ay_workspace_go_to(AY_WINDOW(data)->workspace,
                     id ? ay_registry_find(g_variant_get_string(id, NULL), NULL) : NULL);
}

static void turn_cb(GSimpleAction *action, GVariant *way, gpointer data) {
  AyWindow *self = data;
  const guint count = ay_registry_count();
  const gboolean onwards = g_str_equal(g_variant_get_string(way, NULL), "next");
  const guint from = self->page ? ay_registry_index(ay_page_get_puzzle(self->page)) : onwards ? count - 1 : 0;
  ay_workspace_go_to(self->workspace, ay_registry_get((from + (onwards ? 1 : count - 1)) % count)->puzzle);
}

static void presenter_gone_cb(AyWindow *self) {
  self->presenter = NULL;
  if (!gtk_window_get_application(GTK_WINDOW(self)))
    return;
  if (self->left_editor)
    ay_workspace_show(self->workspace, AY_DOCUMENT(self->left_editor));
  g_clear_weak_pointer(&self->left_editor);
  gtk_window_present(GTK_WINDOW(self));
  ay_announce_arrival(GTK_WINDOW(self));
}

/* The window hides meanwhile, since it may show answers. */
static void present_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  AyWindow *self = data;
  if (self->presenter)
    return;
  g_set_weak_pointer(&self->left_editor, ay_workspace_get_edited(self->workspace));
  if (self->left_editor)
    ay_workspace_follow(self->workspace, self->left_editor);
  self->presenter = ay_presenter_open(data, self->workspace, self->settings);
  g_signal_connect_object(self->presenter, "unmap", G_CALLBACK(presenter_gone_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_set_visible(data, FALSE);
}

static void read_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const AyWindow *self = data;
  if (!self->page) {
    ay_stage_read(ay_editor_page_get_stage(self->editor));
    return;
  }
  ay_lesson_card_read(self->has_cards_on_stage ? self->card_on_stage : self->card_beside);
  ay_stage_read(self->stage);
  ay_verdict_card_read(self->verdict);
}

static void focus_board_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  AyWindow *self = data;
  AyStage *stage = self->page ? self->stage : ay_editor_page_get_stage(self->editor);
  ay_split_view_uncover(self->outer);
  ay_stage_focus(stage);
  ay_stage_read(stage);
}
static void documents_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const AyWindow *self = data;
  ay_document_button_pop_up(self->page ? self->documents : ay_editor_page_get_documents(self->editor));
}
static void help_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_show_help(data, AY_WINDOW(data)->page ? ay_page_get_puzzle(AY_WINDOW(data)->page) : NULL);
}
static void rules_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  g_autofree char *rules = ay_wording_rules(ay_view_get_position(ay_page_get_view(AY_WINDOW(data)->page)));
  ay_alert(data, _("Rules"), rules);
}
static void shortcuts_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_show_shortcuts(data);
}
static void claims_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_show_claims(data);
}
static void preferences_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_show_preferences(data, AY_WINDOW(data)->settings);
}
static void notes_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_show_notes(data, AY_WINDOW(data)->workspace, document_of(data));
}

static void about_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_show_about(
      data, _("Explore mathematical puzzles by eye and by hand. Help names the source of each puzzle. The "
              "German and Spanish texts are model-translated, and not yet reviewed by a native speaker."));
}

static gboolean clicker_cb(AyWindow *self, guint key, guint code, GdkModifierType modifiers) {
  return self->page && ay_page_get_run(self->page) && ay_shortcuts_click(self->actions, key, modifiers);
}

AyWindow *ay_window_new(GtkApplication *application, AyWorkspace *workspace, GSettings *settings) {
  AyWindow *self = g_object_new(AY_TYPE_WINDOW, "application", application, NULL);
  self->workspace = g_object_ref(workspace);
  self->settings = g_object_ref(settings);
  self->files = ay_file_actions_new(GTK_APPLICATION_WINDOW(self), workspace, settings, self->recent_menu);
  gtk_window_set_default_size(GTK_WINDOW(self), g_settings_get_int(settings, "window-width"),
                              g_settings_get_int(settings, "window-height"));
  if (g_settings_get_boolean(settings, "window-maximized"))
    gtk_window_maximize(GTK_WINDOW(self));
  ay_lesson_actions_add(GTK_APPLICATION_WINDOW(self), workspace, self->chapters);
  ay_home_set_workspace(self->home, workspace);
  ay_chapter_bar_attach(self->chapters, G_ACTION_MAP(self), workspace);
  ay_document_button_set_model(self->documents, ay_workspace_get_work(workspace));
  g_signal_connect_object(workspace, "moved", G_CALLBACK(page_switched_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->files, "opening", G_CALLBACK(opening_cb), self, G_CONNECT_SWAPPED);
  g_object_notify(G_OBJECT(self), "workspace");
  return self;
}

/* Closing is quitting, which first makes sure that all is written. */
static gboolean ay_window_close_request(GtkWindow *window) {
  gtk_widget_activate_action(GTK_WIDGET(window), "app.quit", NULL);
  return GDK_EVENT_STOP;
}

static void ay_window_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  GTK_WIDGET_CLASS(ay_window_parent_class)->size_allocate(widget, width, height, baseline);
  ay_window_fit_soon(AY_WINDOW(widget));
}

static void ay_window_unmap(GtkWidget *widget) {
  AyWindow *self = AY_WINDOW(widget);
  int width = 0, height = 0;
  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  g_settings_set_int(self->settings, "window-width", width);
  g_settings_set_int(self->settings, "window-height", height);
  g_settings_set_boolean(self->settings, "window-maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
  GTK_WIDGET_CLASS(ay_window_parent_class)->unmap(widget);
}

static void ay_window_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_object(value, AY_WINDOW(object)->workspace);
}

static void ay_window_dispose(GObject *object) {
  AyWindow *self = AY_WINDOW(object);
  self->page = NULL;
  g_clear_weak_pointer(&self->left_editor);
  g_clear_handle_id(&self->fit_id, g_source_remove);
  g_clear_object(&self->page_signals);

  g_clear_object(&self->document_signals);
  g_clear_object(&self->actions);
  G_OBJECT_CLASS(ay_window_parent_class)->dispose(object);
  g_clear_object(&self->files);

  g_clear_object(&self->workspace);
  g_clear_object(&self->settings);
}

static void add_sidebar_action(AyWindow *self, const char *name, AySplitView *split) {
  g_autoptr(GPropertyAction) action = g_property_action_new(name, split, "show-sidebar");
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static void ay_window_class_init(AyWindowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  const GType parts[] = {AY_TYPE_BANNER, AY_TYPE_CHAPTER_BAR, AY_TYPE_DOCUMENT_BUTTON,
                         AY_TYPE_HOME,   AY_TYPE_LESSON_CARD, AY_TYPE_MOVE_LIST,
                         AY_TYPE_SETUP,  AY_TYPE_SIDEBAR,     AY_TYPE_SPLIT_VIEW,
                         AY_TYPE_STAGE,  AY_TYPE_SWITCH_ROW,  AY_TYPE_VERDICT_CARD,
                         AY_TYPE_SHEET};
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    g_type_ensure(parts[i]);
  object_class->get_property = ay_window_get_property;
  object_class->dispose = ay_window_dispose;
  widget_class->size_allocate = ay_window_size_allocate;
  widget_class->unmap = ay_window_unmap;
  GTK_WINDOW_CLASS(klass)->close_request = ay_window_close_request;
  g_object_class_install_property(object_class, PROP_WORKSPACE,
                                  ay_object_property("workspace", AY_TYPE_WORKSPACE, AY_READABLE));
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/window.ui");
  gtk_widget_class_bind_template_child(widget_class, AyWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, outer);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, inner);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, header);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, home_header);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, open);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, home);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, sidebar);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, chapters);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, documents);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, stage);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, moves);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, card_beside);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, verdict);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, setup);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, home_toasts);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, home_page);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, lesson_foot);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, switches);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, undo_at_end);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, recent_menu);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, formats_menu);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, narrow_menu);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, share_menu);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, main_menu);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, home_menu_button);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, sidebar_menu_button);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, page_menu_button);
  gtk_widget_class_bind_template_child(widget_class, AyWindow, share_button);

  gtk_widget_class_bind_template_callback(widget_class, ay_spoken_track_choice);
  gtk_widget_class_bind_template_callback(widget_class, focus_board);
  gtk_widget_class_bind_template_callback(widget_class, ay_window_panel_moved_cb);
  gtk_widget_class_bind_template_callback(widget_class, clicker_cb);
}

static void ay_window_init(AyWindow *self) {
  static const GActionEntry actions[] = {{"mode", NULL, "s", "'explore'", mode_cb},
                                         {"page", page_cb, "s"},
                                         {"home", page_cb},
                                         {"turn", turn_cb, "s"},
                                         {"present", present_cb},
                                         {"focus-board", focus_board_cb},
                                         {"read", read_cb},
                                         {"documents", documents_cb},
                                         {"help", help_cb},
                                         {"rules", rules_cb},
                                         {"shortcuts", shortcuts_cb},
                                         {"claims", claims_cb},
                                         {"preferences", preferences_cb},
                                         {"notes", notes_cb},
                                         {"about", about_cb}};
  gtk_widget_init_template(GTK_WIDGET(self));
  ay_menu_attach_lazily(self->home_menu_button, self->main_menu);
  ay_menu_attach_lazily(self->sidebar_menu_button, self->main_menu);
  ay_menu_attach_lazily(self->page_menu_button, self->main_menu);
  ay_menu_attach_lazily(self->share_button, self->share_menu);
  self->card_on_stage = ay_lesson_card_new_compact(GTK_BOX(self->lesson_foot));
  self->verdict_on_stage = ay_verdict_card_new_brief();
  ay_stage_add_words(self->stage, GTK_WIDGET(self->card_on_stage));
  ay_stage_add_words(self->stage, GTK_WIDGET(self->verdict_on_stage));
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  ay_share_actions_add(GTK_APPLICATION_WINDOW(self));
  add_sidebar_action(self, "sidebar", self->outer);
  add_sidebar_action(self, "panel", self->inner);
  self->actions = ay_view_actions_new();
  gtk_widget_insert_action_group(GTK_WIDGET(self), "view", G_ACTION_GROUP(self->actions));
  self->page_signals = ay_watch_new(AY_TYPE_PAGE, "turned", G_CALLBACK(show_mode), self);
  self->document_signals = ay_watch_new(AY_TYPE_DOCUMENT, "notify::name", G_CALLBACK(update_title), self);
  g_signal_group_connect_swapped(self->document_signals, "notify::kept", G_CALLBACK(update_title), self);
  g_signal_group_connect_swapped(self->page_signals, "notify::document", G_CALLBACK(document_switched_cb),
                                 self);
  g_signal_group_connect_swapped(self->page_signals, "forked", G_CALLBACK(forked_cb), self);
  g_signal_connect_object(self->outer, "notify::collapsed", G_CALLBACK(ay_window_fit_header), self,
                          G_CONNECT_SWAPPED);
  ay_shortcuts_install(GTK_WIDGET(self));
  ay_announce_window(GTK_WINDOW(self));
}

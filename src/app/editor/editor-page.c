#include "app/editor/editor-page.h"

#include "app/board/move-list.h"
#include "app/compat/announce.h"
#include "app/compat/split-view.h"
#include "app/compat/wrap-box.h"
#include "app/editor/step-form.h"
#include "app/editor/step-list.h"
#include "app/menus.h"
#include "app/navigation/document-button.h"
#include "app/setup/setup.h"
#include "app/toast.h"
#include "app/widgets/banner.h"
#include "app/widgets/field.h"
#include "app/widgets/rows.h"
#include "puzzles/registry.h"
#include "session/properties.h"

struct _AyEditorPage {
  GtkBox parent_instance;
  AyLessonEditor *editor;
  GSignalGroup *editor_signals;
  AyDocumentButton *documents;
  GtkMenuButton *main_button, *add, *puzzle;
  AdwHeaderBar *header;
  AySplitView *outer, *inner;
  GMenu *menu, *folded_menu;
  GtkToggleButton *asked, *answered, *words_tab;
  GtkWidget *banner, *setup_tab;
  AyField *title;
  AyStepList *steps;
  AyStage *stage;
  AyMoveList *moves;
  AyStepForm *form;
  AySetup *setup;
};

G_DEFINE_FINAL_TYPE(AyEditorPage, ay_editor_page, GTK_TYPE_BOX)

static guint turned_signal;

AyView *ay_editor_page_get_view(AyEditorPage *self) {
  return self->editor ? ay_lesson_editor_get_view(self->editor) : NULL;
}

AyDocumentButton *ay_editor_page_get_documents(AyEditorPage *self) {
  return self->documents;
}

AyStage *ay_editor_page_get_stage(AyEditorPage *self) {
  return self->stage;
}

gboolean ay_editor_page_is_folded(AyEditorPage *self) {
  return ay_split_view_is_collapsed(self->inner);
}

void ay_editor_page_set_room(AyEditorPage *self, AyRoom room) {
  ay_stage_set_room(self->stage, room);
  ay_document_button_set_brief(self->documents, room == AY_ROOM_SLIM);
}

/* The menu takes over the buttons for which the header has no room. */
static void fit_header(AyEditorPage *self) {
  const gboolean is_narrow = ay_split_view_is_collapsed(self->outer);
  adw_header_bar_set_decoration_layout(self->header, is_narrow ? ":close" : NULL);
  g_menu_remove_all(self->folded_menu);
  if (ay_editor_page_is_folded(self)) {
    g_menu_append(self->folded_menu, _("Try It"), "win.try-lesson");
    g_menu_append(self->folded_menu, _("Present"), "win.present");
    g_menu_append(self->folded_menu, _("Export the Lesson…"), "win.export-lesson");
    g_menu_append(self->folded_menu, _("Draw"), "view.draw");
    g_menu_append(self->folded_menu, _("Undo"), "view.undo");
  }
  if (is_narrow)
    g_menu_append(self->folded_menu, _("Redo"), "view.redo");
}

static void focus_words(AyEditorPage *self) {
  gtk_toggle_button_set_active(self->words_tab, TRUE);
  ay_step_form_focus(self->form);
}

static void show_puzzle(AyEditorPage *self, const AyPuzzle *puzzle) {
  g_autofree char *name = g_strdup_printf(_("Puzzle: %s"), puzzle ? _(puzzle->title) : C_("puzzle", "None"));
  gtk_menu_button_set_label(self->puzzle, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->puzzle), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* Its rows take long to build, so they wait until their tab is chosen. */
static void show_setup(AyEditorPage *self) {
  const gboolean is_chosen = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->setup_tab));
  ay_setup_set_view(self->setup, is_chosen ? ay_editor_page_get_view(self) : NULL, FALSE);
}

static void view_changed_cb(AyEditorPage *self) {
  AyView *view = ay_editor_page_get_view(self);
  if (view)
    show_puzzle(self, ay_match_get_puzzle(ay_view_get_match(view)));
  ay_stage_set_view(self->stage, view);
  ay_move_list_set_view(self->moves, view);
  show_setup(self);
  const gboolean has_board = view && !ay_view_is_blank(view);
  gtk_widget_set_visible(GTK_WIDGET(self->moves),
                         has_board && ay_view_get_position(view)->puzzle->game != NULL);
  gtk_widget_set_sensitive(self->setup_tab, has_board);
  if (!has_board)
    gtk_toggle_button_set_active(self->words_tab, TRUE);
  g_signal_emit(self, turned_signal, 0);
}

static void update(AyEditorPage *self) {
  const AyLesson *lesson = ay_lesson_editor_get_lesson(self->editor);
  const int index = ay_lesson_editor_get_index(self->editor);
  ay_field_set_text(self->title, lesson->title);
  gtk_toggle_button_set_active(ay_lesson_editor_is_answered(self->editor) ? self->answered : self->asked,
                               TRUE);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "lesson.remove", lesson->count > 1);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "lesson.earlier", index > 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "lesson.later", index + 1 < lesson->count);
}

static void title_cb(AyEditorPage *self) {
  g_autofree char *title = ay_field_dup_text(self->title);
  ay_text_set(&ay_lesson_editor_get_lesson(self->editor)->title, title);
  ay_lesson_editor_commit(self->editor, ay_field_get_gesture(self->title));
}

static void answered_cb(AyEditorPage *self) {
  if (self->editor &&
      gtk_toggle_button_get_active(self->answered) != ay_lesson_editor_is_answered(self->editor))
    ay_lesson_editor_select(self->editor, ay_lesson_editor_get_index(self->editor),
                            gtk_toggle_button_get_active(self->answered));
}

static void add(AyEditorPage *self, AyLessonStep step) {
  g_autoptr(GError) error = NULL;
  if (ay_lesson_editor_add(self->editor, step, &error))
    focus_words(self);
  else
    ay_toast(self, error->message);
}

static void add_cb(GtkWidget *self, const char *action, GVariant *id) {
  add(AY_EDITOR_PAGE(self),
      ay_lesson_step_for_puzzle(ay_registry_find(g_variant_get_string(id, NULL), NULL)));
}

static void ask_cb(GtkWidget *self, const char *action, GVariant *kind) {
  add(AY_EDITOR_PAGE(self),
      ay_lesson_editor_follow_on(AY_EDITOR_PAGE(self)->editor, g_variant_get_int32(kind)));
}

static void duplicate_cb(GtkWidget *self, const char *action, GVariant *parameter) {
  add(AY_EDITOR_PAGE(self), ay_lesson_step_copy(ay_lesson_editor_get_step(AY_EDITOR_PAGE(self)->editor)));
}

static void set_puzzle_cb(GtkWidget *widget, const char *action, GVariant *id) {
  AyLessonEditor *editor = AY_EDITOR_PAGE(widget)->editor;
  ay_lesson_step_set_puzzle(ay_lesson_editor_get_step(editor),
                            ay_registry_find(g_variant_get_string(id, NULL), NULL));
  ay_lesson_editor_commit(editor, AY_NO_GESTURE);
}

static void remove_cb(GtkWidget *widget, const char *action, GVariant *parameter) {
  ay_lesson_editor_remove(AY_EDITOR_PAGE(widget)->editor);
  ay_toast_with_button(widget, _("Step deleted"), _("Undo"), "view.undo", NULL);
}

static void move_cb(GtkWidget *widget, const char *action, GVariant *parameter) {
  AyLessonEditor *editor = AY_EDITOR_PAGE(widget)->editor;
  const int index = ay_lesson_editor_get_index(editor);
  ay_lesson_editor_move(editor, index, index + (g_str_equal(action, "lesson.later") ? 1 : -1));
  g_autofree char *place = g_strdup_printf(_("Step %d of %d"), ay_lesson_editor_get_index(editor) + 1,
                                           ay_lesson_editor_get_lesson(editor)->count);
  ay_announce(widget, place);
}

void ay_editor_page_set_document(AyEditorPage *self, AyLessonDocument *lesson) {
  if (lesson == (self->editor ? ay_lesson_editor_get_document(self->editor) : NULL))
    return;
  g_autoptr(AyLessonEditor) old = self->editor;
  self->editor = lesson ? ay_lesson_editor_new(lesson) : NULL;
  g_signal_group_set_target(self->editor_signals, self->editor);
  g_object_set(self->documents, "document", lesson, NULL);
  ay_step_list_set_editor(self->steps, self->editor);
  ay_step_form_set_editor(self->form, self->editor);
  view_changed_cb(self);
  if (lesson)
    update(self);
}

/* An id that names no puzzle stands for none. */
static GMenuModel *list_puzzles_or_none(void) {
  const char *action = "lesson.set-puzzle";
  GMenuModel *menu = ay_menu_of_puzzles(action);
  g_autoptr(GMenu) none = g_menu_new();
  ay_menu_add_plain(none, _("Text Alone"), action, g_variant_new_string(""));
  g_menu_append_section(G_MENU(menu), NULL, G_MENU_MODEL(none));
  return menu;
}

static GMenuModel *list_additions(void) {
  const char *const kinds[] = {[AY_ASK_NOTHING] = _("Something to Look At"),
                               [AY_ASK_CHOICE] = _("A Choice"),
                               [AY_ASK_NUMBER] = _("A Number to Guess"),
                               [AY_ASK_MOVE] = _("A Move to Find"),
                               [AY_ASK_WIN] = _("A Game to Win"),
                               [AY_ASK_SETUP] = _("A Position to Set Up"),
                               [AY_ASK_EXPLAIN] = _("A Reason to Give")};
  GMenu *menu = g_menu_new();
  g_autoptr(GMenu) others = g_menu_new();
  g_autoptr(GMenuModel) puzzles = ay_menu_of_puzzles("lesson.add");
  for (int kind = 0; kind < (int)G_N_ELEMENTS(kinds); kind++)
    ay_menu_add_plain(menu, kinds[kind], "lesson.ask", g_variant_new_int32(kind));
  ay_menu_add_plain(others, _("Text Alone"), "lesson.add", g_variant_new_string(""));
  g_menu_append_submenu(others, _("Another Puzzle"), puzzles);
  g_menu_append_section(menu, NULL, G_MENU_MODEL(others));
  return G_MENU_MODEL(menu);
}

AyEditorPage *ay_editor_page_new(AyWorkspace *workspace, GMenuModel *main_menu) {
  AyEditorPage *self = g_object_new(AY_TYPE_EDITOR_PAGE, NULL);
  g_autoptr(GMenuModel) puzzles = list_additions();
  g_autoptr(GMenuModel) others = list_puzzles_or_none();
  gtk_menu_button_set_menu_model(self->add, puzzles);
  gtk_menu_button_set_menu_model(self->puzzle, others);
  g_menu_append_section(self->menu, NULL, main_menu);
  ay_menu_attach_lazily(self->main_button, self->menu);
  ay_document_button_set_model(self->documents, ay_workspace_get_work(workspace));
  g_object_bind_property(workspace, "problem", self->banner, "text", G_BINDING_SYNC_CREATE);
  return self;
}

static gboolean ay_editor_page_grab_focus(GtkWidget *widget) {
  focus_words(AY_EDITOR_PAGE(widget));
  return TRUE;
}

static void ay_editor_page_dispose(GObject *object) {
  g_clear_object(&AY_EDITOR_PAGE(object)->editor_signals);
  g_clear_object(&AY_EDITOR_PAGE(object)->editor);
  G_OBJECT_CLASS(ay_editor_page_parent_class)->dispose(object);
}

static void ay_editor_page_class_init(AyEditorPageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  const GType parts[] = {AY_TYPE_BANNER,    AY_TYPE_DOCUMENT_BUTTON, AY_TYPE_FIELD,   AY_TYPE_MOVE_LIST,
                         AY_TYPE_SETUP,     AY_TYPE_SPLIT_VIEW,      AY_TYPE_STAGE,   AY_TYPE_STEP_FORM,
                         AY_TYPE_STEP_LIST, AY_TYPE_SWITCH_ROW,      AY_TYPE_WRAP_BOX};
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    g_type_ensure(parts[i]);
  G_OBJECT_CLASS(klass)->dispose = ay_editor_page_dispose;
  widget_class->grab_focus = ay_editor_page_grab_focus;
  turned_signal = ay_plain_signal("turned", AY_TYPE_EDITOR_PAGE);
  gtk_widget_class_install_action(widget_class, "lesson.add", "s", add_cb);
  gtk_widget_class_install_action(widget_class, "lesson.duplicate", NULL, duplicate_cb);
  gtk_widget_class_install_action(widget_class, "lesson.ask", "i", ask_cb);
  gtk_widget_class_install_action(widget_class, "lesson.set-puzzle", "s", set_puzzle_cb);
  gtk_widget_class_install_action(widget_class, "lesson.remove", NULL, remove_cb);
  gtk_widget_class_install_action(widget_class, "lesson.earlier", NULL, move_cb);
  gtk_widget_class_install_action(widget_class, "lesson.later", NULL, move_cb);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/editor/editor-page.ui");
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, documents);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, main_button);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, add);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, puzzle);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, words_tab);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, setup_tab);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, asked);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, answered);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, banner);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, title);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, steps);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, stage);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, moves);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, form);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, setup);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, header);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, outer);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, inner);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, folded_menu);
  gtk_widget_class_bind_template_child(widget_class, AyEditorPage, menu);
  gtk_widget_class_bind_template_callback(widget_class, fit_header);
  gtk_widget_class_bind_template_callback(widget_class, title_cb);
  gtk_widget_class_bind_template_callback(widget_class, answered_cb);
}

static void ay_editor_page_init(AyEditorPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_object(self->setup_tab, "toggled", G_CALLBACK(show_setup), self, G_CONNECT_SWAPPED);
  self->editor_signals = ay_watch_new(AY_TYPE_LESSON_EDITOR, "changed", G_CALLBACK(update), self);
  g_signal_group_connect_swapped(self->editor_signals, "turned", G_CALLBACK(view_changed_cb), self);
  g_signal_group_connect_swapped(self->editor_signals, "refused", G_CALLBACK(ay_toast), self);
}

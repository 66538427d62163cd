#include "app/window-private.h"

#include "app/compat.h"
#include "app/dialogs/dialogs.h"
#include "app/kit.h"
#include "app/presenter.h"
#include "app/shortcuts.h"
#include "app/widgets/sidebar.h"
#include "app/widgets/wrap.h"
#include "puzzles/registry.h"
#include "teach/practice.h"

G_DEFINE_FINAL_TYPE(AyWindow, ay_window, ADW_TYPE_APPLICATION_WINDOW)

static const AyChoice modes[AY_MODE_COUNT] = {[AY_MODE_EXPLORE] = {"explore", N_("Explore")},
                                              [AY_MODE_LESSON] = {"lesson", N_("Lesson")},
                                              [AY_MODE_PRACTICE] = {"practice", N_("Practice")}};

/* In a narrow window a lesson's card lies under the scene, in place of the moves. There are two cards,
 * since GTK 4.8 loses track of the accessible parts of a widget that changes its parent. */
static void arrange(AyWindow *self) {
  AyTutor *tutor = self->page ? ay_shelf_tutor(self->shelf, self->page) : NULL;
  const gboolean narrow = ay_fold_is_folded(self->inner), coached = tutor != NULL;
  ay_coach_set_tutor(self->coach_beside, narrow ? NULL : tutor, FALSE);
  ay_coach_set_tutor(self->coach_below, narrow ? tutor : NULL, FALSE);
  gtk_widget_set_visible(self->coach_scroller, narrow && coached);
  gtk_widget_set_visible(GTK_WIDGET(self->history),
                         self->page && self->page->puzzle->game && !(narrow && coached));
  ay_stage_set_crowded(self->stage, narrow && coached);
  ay_set_class(self, "narrow", narrow);
  adw_header_bar_set_decoration_layout(self->header, narrow ? ":close" : NULL);
  g_menu_remove_all(self->narrow_menu);
  if (narrow) {
    g_menu_append(self->narrow_menu, _("Redo"), "view.redo");
    g_menu_append(self->narrow_menu, _("Restart"), "view.restart");
    g_menu_append_submenu(self->narrow_menu, _("Share"), G_MENU_MODEL(self->share_menu));
  }
}

static void show_switches(AyWindow *self) {
  AyShow show = AY_SHOW_ANSWERS;
  for (GtkWidget *row = gtk_widget_get_first_child(self->switches); row;
       row = gtk_widget_get_next_sibling(row), show <<= 1)
    gtk_widget_set_visible(row, (ay_view_offers(self->view) & show) != 0);
  gtk_widget_set_visible(self->switches, (ay_view_offers(self->view) & AY_SHOW_SOLVED) != 0);
}

void ay_window_show_page(AyWindow *self, const AyPuzzle *puzzle) {
  self->page = ay_shelf_page(self->shelf, puzzle);
  AyTutor *tutor = ay_shelf_tutor(self->shelf, self->page);
  if (!tutor)
    self->page->mode = AY_MODE_EXPLORE;
  self->view = ay_shelf_view(self->shelf, self->page);
  ay_controls_attach(self->controls, self->view, tutor);
  ay_stage_set_view(self->stage, self->view);
  ay_history_set_view(self->history, self->view);
  ay_verdict_card_set_view(self->verdict, self->view);
  ay_setup_set_view(self->setup, self->view, tutor != NULL);
  show_switches(self);
  arrange(self);
  ay_window_update_files(self);

  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "mode")),
                            g_variant_new_string(modes[self->page->mode].id));
  gtk_menu_button_set_label(GTK_MENU_BUTTON(self->mode_menu), _(modes[self->page->mode].label));
  gtk_widget_set_visible(self->practice, ay_practice_is_offered(puzzle));
  g_menu_remove_all(self->practice_menu);
  if (ay_practice_is_offered(puzzle))
    g_menu_append(self->practice_menu, _("Practice"), "win.mode::practice");
  gtk_list_box_select_row(self->puzzles,
                          gtk_list_box_get_row_at_index(self->puzzles, (int)ay_registry_index(puzzle)));
  g_settings_set_string(self->settings, "page", puzzle->id);
}

void ay_window_present(AyWindow *self) {
  g_autofree char *last = g_settings_get_string(self->settings, "page");
  const AyPuzzle *puzzle = ay_registry_find(last, NULL);
  if (!self->page) {
    ay_window_show_page(self, puzzle ? puzzle : ay_registry_get(0)->puzzle);
    ay_stage_focus(self->stage);
  }
  gtk_window_present(self->presenter ? self->presenter : GTK_WINDOW(self));
}

static void puzzle_selected_cb(AyWindow *self, GtkListBoxRow *row) {
  const AyPuzzle *puzzle = row ? ay_registry_get(gtk_list_box_row_get_index(row))->puzzle : NULL;
  if (puzzle && self->page && puzzle != self->page->puzzle)
    ay_window_show_page(self, puzzle);
}

static void puzzle_activated_cb(AyWindow *self) {
  ay_fold_close(self->outer);
  ay_stage_focus(self->stage);
}

static void mode_cb(GSimpleAction *action, GVariant *state, gpointer data) {
  AyWindow *self = data;
  for (AyMode mode = 0; mode < AY_MODE_COUNT; mode++)
    if (g_str_equal(modes[mode].id, g_variant_get_string(state, NULL)))
      self->page->mode = mode;
  ay_window_show_page(self, self->page->puzzle);
}

static void turn_cb(GSimpleAction *action, GVariant *way, gpointer data) {
  AyWindow *self = data;
  const guint step = g_str_equal(g_variant_get_string(way, NULL), "next") ? 1 : ay_registry_count() - 1;
  ay_window_show_page(
      self, ay_registry_get((ay_registry_index(self->page->puzzle) + step) % ay_registry_count())->puzzle);
}

static void presenter_gone_cb(AyWindow *self) {
  self->presenter = NULL;
  if (gtk_window_get_application(GTK_WINDOW(self)))
    gtk_window_present(GTK_WINDOW(self));
}

/* The window hides meanwhile, since it may show answers. */
static void present_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  AyWindow *self = data;
  if (self->presenter)
    return;
  self->presenter = ay_presenter_open(data, self->shelf, self->page);
  ay_listen(self->presenter, "unmap", presenter_gone_cb, self);
  gtk_widget_set_visible(data, FALSE);
}

static void focus_board_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  puzzle_activated_cb(data);
}
static void help_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_show_help(data, AY_WINDOW(data)->page->puzzle);
}
static void shortcuts_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_show_shortcuts(data);
}
static void claims_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_show_claims(data);
}
static void notes_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_show_notes(data, ay_view_session(AY_WINDOW(data)->view));
}

static void about_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_show_about(
      data, _("Explore mathematical puzzles by eye and by hand. Help names the source of each puzzle. The "
              "German and Spanish texts are model-translated, and not yet reviewed by a native speaker."));
}

static gboolean clicker_cb(AyWindow *self, guint key, guint code, GdkModifierType modifiers) {
  return self->page->mode != AY_MODE_EXPLORE && ay_shortcuts_click(self->controls, key, modifiers);
}

static void message_cb(AyWindow *self, const char *message) {
  ay_toast(self->presenter ? self->presenter : GTK_WINDOW(self), message, NULL);
}

AyWindow *ay_window_new(GtkApplication *application, AyShelf *shelf, GSettings *settings) {
  AyWindow *self = g_object_new(AY_TYPE_WINDOW, "application", application, NULL);
  self->shelf = g_object_ref(shelf);
  self->settings = g_object_ref(settings);
  gtk_window_set_default_size(GTK_WINDOW(self), g_settings_get_int(settings, "window-width"),
                              g_settings_get_int(settings, "window-height"));
  if (g_settings_get_boolean(settings, "window-maximized"))
    gtk_window_maximize(GTK_WINDOW(self));
  ay_listen(shelf, "message", message_cb, self);
  ay_window_add_file_actions(self);
  return self;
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

static void ay_window_dispose(GObject *object) {
  AyWindow *self = AY_WINDOW(object);
  self->page = NULL;
  g_clear_object(&self->controls);
  G_OBJECT_CLASS(ay_window_parent_class)->dispose(object);
  g_clear_object(&self->shelf);
  g_clear_object(&self->settings);
}

static void ay_window_class_init(AyWindowClass *klass) {
  const GType parts[] = {AY_TYPE_COACH, AY_TYPE_FOLD,         AY_TYPE_HISTORY, AY_TYPE_SETUP,
                         AY_TYPE_STAGE, AY_TYPE_VERDICT_CARD, AY_TYPE_WRAP};
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    g_type_ensure(parts[i]);
  G_OBJECT_CLASS(klass)->dispose = ay_window_dispose;
  GTK_WIDGET_CLASS(klass)->unmap = ay_window_unmap;
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), "/ui/window.ui");
  AY_BIND(klass, AyWindow, header);
  AY_BIND(klass, AyWindow, outer);
  AY_BIND(klass, AyWindow, inner);
  AY_BIND(klass, AyWindow, puzzles);
  AY_BIND(klass, AyWindow, stage);
  AY_BIND(klass, AyWindow, history);
  AY_BIND(klass, AyWindow, verdict);
  AY_BIND(klass, AyWindow, setup);
  AY_BIND(klass, AyWindow, toasts);
  AY_BIND(klass, AyWindow, mode_menu);
  AY_BIND(klass, AyWindow, practice);
  AY_BIND(klass, AyWindow, coach_beside);
  AY_BIND(klass, AyWindow, coach_below);
  AY_BIND(klass, AyWindow, coach_scroller);
  AY_BIND(klass, AyWindow, switches);
  AY_BIND(klass, AyWindow, recent_menu);
  AY_BIND(klass, AyWindow, formats_menu);
  AY_BIND(klass, AyWindow, practice_menu);
  AY_BIND(klass, AyWindow, narrow_menu);
  AY_BIND(klass, AyWindow, share_menu);
  AY_CALLBACK(klass, puzzle_selected_cb);
  AY_CALLBACK(klass, puzzle_activated_cb);
  AY_CALLBACK(klass, arrange);
  AY_CALLBACK(klass, clicker_cb);
}

static void add_fold_action(AyWindow *self, const char *name, AyFold *fold) {
  g_autoptr(GPropertyAction) action = g_property_action_new(name, fold, "open");
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static void ay_window_init(AyWindow *self) {
  static const GActionEntry actions[] = {{"mode", NULL, "s", "'explore'", mode_cb},
                                         {"turn", turn_cb, "s"},
                                         {"present", present_cb},
                                         {"focus-board", focus_board_cb},
                                         {"help", help_cb},
                                         {"shortcuts", shortcuts_cb},
                                         {"claims", claims_cb},
                                         {"notes", notes_cb},
                                         {"about", about_cb}};
  static const AyChoice switches[] = {{"view.answers", N_("Answers")},
                                      {"view.why", N_("Why it works")},
                                      {"view.pass", N_("What if you could pass?")}};
  gtk_widget_init_template(GTK_WIDGET(self));
  ay_coach_make_compact(self->coach_below);
  g_object_set_data(G_OBJECT(self), "toasts", self->toasts);
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  add_fold_action(self, "sidebar", self->outer);
  add_fold_action(self, "panel", self->inner);
  self->controls = ay_controls_new();
  gtk_widget_insert_action_group(GTK_WIDGET(self), "view", G_ACTION_GROUP(self->controls));
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++) {
    GtkWidget *toggle = NULL;
    gtk_list_box_append(GTK_LIST_BOX(self->switches), ay_switch_row_new(_(switches[i].label), &toggle));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(toggle), switches[i].id);
  }
  ay_sidebar_fill(self->puzzles);
  ay_shortcuts_install(GTK_WIDGET(self));
}

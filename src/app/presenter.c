#include "app/presenter.h"

#include "app/board/canvas.h"
#include "app/board/stage.h"
#include "app/board/verdict-card.h"
#include "app/compat/announce.h"
#include "app/compat/compat.h"
#include "app/compat/wrap-box.h"
#include "app/dialogs/dialogs.h"
#include "app/lesson/lesson-card.h"
#include "app/lesson/timer.h"
#include "app/menus.h"
#include "app/setup/setup.h"
#include "app/shortcuts.h"
#include "app/style.h"
#include "app/toast.h"
#include "app/widgets/paragraph.h"
#include "app/widgets/spoken.h"
#include "core/link.h"
#include "core/wording.h"
#include "puzzles/registry.h"
#include "session/properties.h"
#include "session/view-actions.h"

#define COLUMN_SHARE 0.33

enum {
  TEACHER_WIDTH = 1100,
  TEACHER_HEIGHT = 720
};

struct _AyPresenter {
  AdwApplicationWindow parent_instance;
  AyWorkspace *workspace; /* the main window's */
  AyFollower view, run;
  GSignalGroup *page_signals;
  AyViewActions *actions;
  gboolean for_teacher;
  AyPresenter *teacher, *projector; /* each of the two knows the other, weakly */
  guint awake;
  AyStage *stage;
  AyLessonCard *card;
  AyVerdictCard *verdict;
  AySetup *setup;
  GtkWidget *column, *blank, *cues, *notes, *answer, *coming, *more, *next, *steps, *undo, *restart, *answers,
      *why;
  GMenu *puzzles_menu;
  AyTimer *timer;
  GSimpleAction *show_setup;
  guint serial; /* of the step that is shown; 0 if none is */
};

G_DEFINE_FINAL_TYPE(AyPresenter, ay_presenter, ADW_TYPE_APPLICATION_WINDOW)

static const AyLesson *lesson_of(const AyPresenter *self) {
  const AyLessonRun *run = ay_run_as_lesson(self->run.machine);
  return run ? ay_lesson_run_get_lesson(run) : NULL;
}

/* From 1. */
static int step_number(const AyPresenter *self) {
  return ay_lesson_run_get_index(ay_run_as_lesson(self->run.machine)) + 1;
}

static char *tell_coming(AyPresenter *self) {
  const AyLesson *lesson = lesson_of(self);
  if (lesson)
    return step_number(self) < lesson->count
               ? g_strdup_printf(_("Next: %s"), lesson->steps[step_number(self)].text)
               : NULL;
  const AyRecord *record = ay_match_get_record(ay_view_get_match(self->view.machine));
  AyNode *next = ay_record_next(record->place);
  g_autofree char *move = next ? ay_wording_move(ay_record_position_at(record, next)) : NULL;
  g_autofree char *note = next && next->note ? ay_text_title(next->note) : NULL;
  g_autofree char *both = next ? g_strjoin(" · ", move, note, NULL) : NULL;
  return both ? g_strdup_printf(_("Next: %s"), both) : NULL;
}

static void update_cues(AyPresenter *self) {
  const AyLessonStep *step = self->run.machine ? ay_run_get_step(self->run.machine) : NULL;
  g_autofree char *coming = tell_coming(self);
  ay_paragraph_set_text(self->notes, step ? step->notes : NULL);
  ay_paragraph_set_text(self->answer,
                        step && ay_run_get_phase(self->run.machine) != AY_PHASE_TOLD ? step->reveal : NULL);
  ay_paragraph_set_text(self->coming, coming);
  gtk_widget_set_visible(self->cues, coming || gtk_widget_get_visible(self->notes) ||
                                         gtk_widget_get_visible(self->answer));
}

/* Whether the step's task is to change a parameter that has a row. */
static gboolean needs_rows(const AyLessonStep *step) {
  if (step->ask != AY_ASK_SETUP || step->show & AY_SHOW_EDIT)
    return FALSE;
  if (!step->solution)
    return TRUE;
  g_autoptr(AyPosition) start = ay_link_parse(step->link, ay_registry_find, NULL);
  g_autoptr(AyPosition) solution = ay_link_parse(step->solution, ay_registry_find, NULL);
  for (const AyParamSpec *spec = start->puzzle->params; spec->key; spec++)
    if (spec->place <= AY_PLACE_TOP &&
        !g_str_equal(ay_params_text(start->params, spec->key), ay_params_text(solution->params, spec->key)))
      return TRUE;
  return FALSE;
}

/* While a question is open there is nothing to switch on, and only a task can be restarted. */
static void offer_controls(AyPresenter *self, const AyLessonStep *step) {
  const gboolean open = step && ay_run_get_phase(self->run.machine) != AY_PHASE_TOLD && !self->for_teacher;
  const gboolean played = !step || step->ask >= AY_ASK_MOVE ||
                          ay_history_is_modified(ay_match_get_history(ay_view_get_match(self->view.machine)));
  const AyLesson *lesson = lesson_of(self);
  gtk_widget_set_visible(self->undo, played);
  gtk_widget_set_visible(self->restart, played);
  gtk_widget_set_visible(self->answers, !open && ay_view_offers(self->view.machine) & AY_SHOW_ANSWERS);
  gtk_widget_set_visible(self->why, !open);
  gtk_widget_set_visible(self->steps, lesson != NULL);
  g_autofree char *counter =
      lesson ? g_strdup_printf(_("Step %d of %d"), step_number(self), lesson->count) : NULL;
  if (counter && g_strcmp0(counter, gtk_menu_button_get_label(GTK_MENU_BUTTON(self->steps))) != 0) {
    gtk_menu_button_set_label(GTK_MENU_BUTTON(self->steps), counter);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->steps), GTK_ACCESSIBLE_PROPERTY_LABEL, counter, -1);
  }
}

static void update(gpointer data) {
  AyPresenter *self = data;
  if (!self->view.machine)
    return;
  const AyLessonStep *step = self->run.machine ? ay_run_get_step(self->run.machine) : NULL;
  g_auto(AyRunWords) words = step ? ay_run_get_words(self->run.machine) : (AyRunWords){0};
  if (step && ay_run_get_serial(self->run.machine) != self->serial) {
    self->serial = ay_run_get_serial(self->run.machine);
    g_simple_action_set_state(self->show_setup, g_variant_new_boolean(needs_rows(step)));
    /* A touch of the board in the last step must not keep the clicker's keys from the next. */
    gtk_widget_grab_focus(self->next);
  }
  ay_view_set_heading(self->view.machine, words.text);
  g_autoptr(GVariant) setup = g_action_get_state(G_ACTION(self->show_setup));
  gtk_widget_set_visible(GTK_WIDGET(self->setup), g_variant_get_boolean(setup));
  ay_stage_set_bare(self->stage, step && !g_variant_get_boolean(setup));
  gtk_widget_set_visible(GTK_WIDGET(self->card), ay_lesson_card_has_content(self->card));
  const gboolean shows_answers =
      (ay_view_get_show(self->view.machine) & (AY_SHOW_ANSWERS | AY_SHOW_PASS)) != 0;
  const gboolean has_verdict = !step || self->for_teacher || shows_answers || step->ask == AY_ASK_SETUP;
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->verdict)), has_verdict);
  gtk_widget_set_visible(self->column, ay_lesson_card_has_content(self->card) || self->for_teacher ||
                                           g_variant_get_boolean(setup) ||
                                           (step ? has_verdict : shows_answers));
  offer_controls(self, step);
  if (self->for_teacher)
    update_cues(self);
}

static void detach(AyPresenter *self) {
  g_autoptr(AyView) view = ay_machine_ref(self->view.machine);
  ay_unfollow(&self->view);
  ay_unfollow(&self->run);
  if (!view)
    return;
  ay_view_set_heading(view, NULL);
  ay_view_set_polling(view, FALSE);
}

/* The teacher looks at the same match through switches of their own, and so does a class without a lesson. */
static void attach(AyPresenter *self) {
  AyPage *page = ay_workspace_get_page(self->workspace);
  if (!page)
    return;
  AY_EVENT;
  AyRun *run = ay_page_get_run(page);
  if (run != self->run.machine)
    self->serial = 0;
  detach(self);
  g_autoptr(AyView) view = run && !self->for_teacher ? ay_machine_ref(ay_page_get_view(page))
                                                     : ay_view_new(ay_page_get_match(page));
  if (self->for_teacher)
    ay_view_set_show(view, AY_SHOW_ANSWERS);
  ay_view_actions_attach(self->actions, view, run);
  ay_stage_set_view(self->stage, view);
  ay_verdict_card_set_view(self->verdict, view);
  ay_setup_set_view(self->setup, view, run != NULL);
  ay_lesson_card_set_run(self->card, run, TRUE);
  ay_style_set_class(self, "in-lesson", run != NULL);

  /* After the card, whose content decides the layout. */
  ay_follow(&self->run, run, AY_RUN_CHANGED, update, self);
  ay_follow(&self->view, view, AY_VIEW_SETTLED, update, self);
  g_signal_group_set_target(self->page_signals, page);
  update(self);
}

static AyPresenter *new_presenter(GtkApplication *application, AyWorkspace *workspace, gboolean for_teacher) {
  AyPresenter *self = g_object_new(AY_TYPE_PRESENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_WINDOW,
                                   "application", application, NULL);
  self->workspace = workspace;
  self->for_teacher = for_teacher;
  ay_style_set_class(self, "present", !for_teacher);
  gtk_widget_set_visible(self->more, !for_teacher);
  g_signal_connect_object(workspace, "moved", G_CALLBACK(attach), self, G_CONNECT_SWAPPED);
  attach(self);
  gtk_widget_grab_focus(self->next);
  return self;
}

static void open_teacher(AyPresenter *self) {
  if (!self->teacher) {
    g_set_weak_pointer(&self->teacher,
                       new_presenter(gtk_window_get_application(GTK_WINDOW(self)), self->workspace, TRUE));
    g_set_weak_pointer(&self->teacher->projector, self);
    g_object_set(self->teacher, "title", _("Teacher’s Window"), "default-width", TEACHER_WIDTH,
                 "default-height", TEACHER_HEIGHT, NULL);
  }
  gtk_window_present(GTK_WINDOW(self->teacher));
}

static void warned_cb(GObject *self, GAsyncResult *result, gpointer data) {
  if (g_str_equal(ay_ask_finish(result), "open"))
    open_teacher(AY_PRESENTER(self));
}

static void teacher_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  static const AyResponse responses[] = {{"cancel", N_("Cancel")}, {"open", N_("Open Anyway")}, {NULL}};
  if (g_list_model_get_n_items(gdk_display_get_monitors(gtk_widget_get_display(data))) > 1)
    open_teacher(data);
  else
    ay_ask_async(data, _("The Class Will See the Answers"),
                 _("There is only one screen, and the Teacher’s Window shows the answers and your notes."),
                 responses, warned_cb, NULL);
}

/* It is always the class's screen that goes dark. */
static void blank_cb(AyPresenter *self) {
  GtkWidget *blank = self->projector ? self->projector->blank : self->blank;
  gtk_widget_set_visible(blank, !gtk_widget_get_visible(blank));
  const char *news =
      gtk_widget_get_visible(blank) ? _("The class’s screen is blank") : _("The class sees the screen again");
  if (self->projector)
    ay_toast(self, news);
  else
    ay_announce(blank, news);
}

/* The other page opens in the same mode. */
static void page_cb(GSimpleAction *action, GVariant *id, gpointer data) {
  AyPresenter *self = data;
  const AyMode mode = ay_page_get_mode(ay_workspace_get_page(self->workspace));
  ay_workspace_go_to_mode(self->workspace, ay_registry_find(g_variant_get_string(id, NULL), NULL), mode);
}

static void classes_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_show_classes(data, AY_PRESENTER(data)->workspace);
}

static void timer_cb(GSimpleAction *action, GVariant *minutes, gpointer data) {
  ay_timer_start(AY_PRESENTER(data)->timer,
                 (int)g_ascii_strtoll(g_variant_get_string(minutes, NULL), NULL, 10));
}

static void focus_board_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_stage_focus(AY_PRESENTER(data)->stage);
  ay_stage_read(AY_PRESENTER(data)->stage);
}

static void read_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const AyPresenter *self = data;
  g_autofree char *cues = ay_spoken_text(self->cues);
  ay_lesson_card_read(self->card);
  ay_stage_read(self->stage);
  ay_verdict_card_read(self->verdict);
  ay_announce(data, cues);
}

static void list_steps(GtkMenuButton *button, gpointer data) {
  g_autoptr(GMenu) menu = ay_menu_of_steps(ay_run_as_lesson(AY_PRESENTER(data)->run.machine));
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

/* Page keys work wherever the focus is. Other clickers send keys that the board, fields and menus need too.
 */
static gboolean clicker_cb(AyPresenter *self, guint key, guint code, GdkModifierType modifiers) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  const gboolean typing = GTK_IS_EDITABLE(focus);
  const gboolean is_free = !focus || !(typing || gtk_widget_get_native(focus) != GTK_NATIVE(self) ||
                                       gtk_widget_get_ancestor(focus, AY_TYPE_CANVAS) ||
                                       gtk_widget_is_ancestor(focus, GTK_WIDGET(self->setup)) ||
                                       !gtk_widget_is_ancestor(focus, gtk_widget_get_parent(self->blank)));
  const int zoom = (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add) -
                   (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract);
  if (modifiers & GDK_CONTROL_MASK && zoom)
    ay_style_zoom_presenter(zoom);
  else if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  else if (gtk_widget_get_visible(self->blank) ||
           (!typing && (key == GDK_KEY_b || key == GDK_KEY_B || key == GDK_KEY_period)))
    blank_cb(self);
  else if (is_free && (key == GDK_KEY_Right || key == GDK_KEY_Down || key == GDK_KEY_space))
    return ay_shortcuts_click(self->actions, GDK_KEY_Page_Down, modifiers);
  else
    return ay_shortcuts_click(self->actions,
                              is_free && (key == GDK_KEY_Left || key == GDK_KEY_Up) ? GDK_KEY_Page_Up : key,
                              modifiers);
  return GDK_EVENT_STOP;
}

static void fit(AyPresenter *self, int width, int height) {
  gtk_widget_set_size_request(self->column, (int)(COLUMN_SHARE * width), -1);
  if (!self->for_teacher)
    ay_style_fit_presenter(width, height);
}

static void surface_resized_cb(AyPresenter *self, GParamSpec *property, GdkSurface *surface) {
  if (gdk_surface_get_width(surface) > 1)
    fit(self, gdk_surface_get_width(surface), gdk_surface_get_height(surface));
}

static void ay_presenter_realize(GtkWidget *widget) {
  GTK_WIDGET_CLASS(ay_presenter_parent_class)->realize(widget);
  g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(widget)), "notify::width",
                          G_CALLBACK(surface_resized_cb), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(widget)), "notify::height",
                          G_CALLBACK(surface_resized_cb), widget, G_CONNECT_SWAPPED);
}

GtkWindow *ay_presenter_open(GtkWindow *from, AyWorkspace *workspace) {
  GtkApplication *application = gtk_window_get_application(from);
  GdkMonitor *monitor = gdk_display_get_monitor_at_surface(gtk_widget_get_display(GTK_WIDGET(from)),
                                                           gtk_native_get_surface(GTK_NATIVE(from)));
  AyRun *run = ay_page_get_run(ay_workspace_get_page(workspace));
  AyLessonRun *lesson = ay_run_as_lesson(run);
  /* A class's votes must not go into a trial, which forgets them. */
  if (lesson && ay_lesson_run_is_trial(lesson)) {
    const int step = ay_lesson_run_get_index(lesson);
    ay_lesson_run_resume(lesson);
    ay_lesson_run_go_to(lesson, step);
  }
  if (run)
    ay_run_retry(run);
  AyPresenter *self = new_presenter(application, workspace, FALSE);
  GdkRectangle screen = {0, 0, TEACHER_WIDTH, TEACHER_HEIGHT};
  if (monitor)
    gdk_monitor_get_geometry(monitor, &screen);
  fit(self, screen.width, screen.height);
  gtk_window_set_default_size(GTK_WINDOW(self), screen.width, screen.height);
  if (monitor)
    gtk_window_fullscreen_on_monitor(GTK_WINDOW(self), monitor);
  else
    gtk_window_fullscreen(GTK_WINDOW(self));
  gtk_window_present(GTK_WINDOW(self));
  self->awake =
      gtk_application_inhibit(application, GTK_WINDOW(self), GTK_APPLICATION_INHIBIT_IDLE, _("Presenting"));
  return GTK_WINDOW(self);
}

static void ay_presenter_unmap(GtkWidget *widget) {
  AyPresenter *self = AY_PRESENTER(widget);
  if (self->awake)
    gtk_application_uninhibit(GTK_APPLICATION(g_application_get_default()), self->awake);
  self->awake = 0;
  if (self->teacher)
    gtk_window_destroy(GTK_WINDOW(self->teacher));
  g_clear_weak_pointer(&self->teacher);
  g_clear_weak_pointer(&self->projector);
  g_signal_handlers_disconnect_by_data(self->workspace, self);
  g_signal_group_set_target(self->page_signals, NULL);
  detach(self);
  GTK_WIDGET_CLASS(ay_presenter_parent_class)->unmap(widget);
}

static void ay_presenter_dispose(GObject *object) {
  AyPresenter *self = AY_PRESENTER(object);
  detach(self);
  g_clear_object(&self->page_signals);

  g_clear_object(&self->actions);
  G_OBJECT_CLASS(ay_presenter_parent_class)->dispose(object);
}

static void ay_presenter_class_init(AyPresenterClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_presenter_dispose;
  GTK_WIDGET_CLASS(klass)->realize = ay_presenter_realize;
  GTK_WIDGET_CLASS(klass)->unmap = ay_presenter_unmap;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(AY_TYPE_TIMER);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/presenter.ui");
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, stage);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, card);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, verdict);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, setup);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, column);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, blank);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, cues);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, notes);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, answer);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, coming);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, more);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, next);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, steps);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, undo);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, restart);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, answers);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, why);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, puzzles_menu);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, timer);

  gtk_widget_class_bind_template_callback(widget_class, blank_cb);
  gtk_widget_class_bind_template_callback(widget_class, clicker_cb);
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close", NULL);
}

static void ay_presenter_init(AyPresenter *self) {
  static const GActionEntry actions[] = {{"teacher", teacher_cb},         {"page", page_cb, "s"},
                                         {"classes", classes_cb},         {"timer", timer_cb, "s"},
                                         {"focus-board", focus_board_cb}, {"read", read_cb},
                                         {"setup", NULL, NULL, "false"}};
  gtk_widget_init_template(GTK_WIDGET(self));
  ay_toast_set_overlay(self, ay_stage_get_toasts(self->stage));
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  self->show_setup = G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "setup"));
  g_signal_connect_object(self->show_setup, "notify::state", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_autoptr(GMenuModel) puzzles = ay_menu_of_puzzles("win.page");
  g_menu_append_section(self->puzzles_menu, NULL, puzzles);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->steps), list_steps, self, NULL);
  self->page_signals = ay_watch_new(AY_TYPE_PAGE, "turned", G_CALLBACK(attach), self);
  self->actions = ay_view_actions_new();
  gtk_widget_insert_action_group(GTK_WIDGET(self), "view", G_ACTION_GROUP(self->actions));
  ay_shortcuts_install(GTK_WIDGET(self));
  ay_announce_window(GTK_WINDOW(self));
}

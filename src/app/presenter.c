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
#include "app/projector.h"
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
#include "teach/classes.h"

#define COLUMN_SHARE 0.33

struct _AyPresenter {
  AdwApplicationWindow parent_instance;
  AyWorkspace *workspace; /* the main window's */
  AyFollower view, run;
  GSignalGroup *page_signals;
  AyViewActions *actions;
  gboolean for_teacher;
  AyPresenter *teacher, *audience; /* each of the two knows the other, weakly */
  AyProjector *projector;          /* only the class's window has one */
  guint awake;
  AyStage *stage;
  AyLessonCard *card;
  AyVerdictCard *verdict;
  AySetup *setup;
  GtkWidget *column, *blank, *cues, *notes, *answer, *coming;
  GtkWidget *more, *next, *steps, *classes, *undo, *restart, *answers, *why;
  GtkLabel *counter, *class_name;
  GMenu *puzzles_menu, *projector_menu;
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

static void show_counter(AyPresenter *self) {
  const AyLesson *lesson = lesson_of(self);
  gtk_widget_set_visible(self->steps, lesson != NULL);
  if (!lesson)
    return;
  g_autofree char *counter = g_strdup_printf(_("Step %d of %d"), step_number(self), lesson->count);
  g_autofree char *widest = g_strdup_printf(_("Step %d of %d"), lesson->count, lesson->count);
  if (g_str_equal(counter, gtk_label_get_text(self->counter)))
    return;
  gtk_label_set_text(self->counter, counter);
  gtk_label_set_width_chars(self->counter, (int)g_utf8_strlen(widest, -1));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->steps), GTK_ACCESSIBLE_PROPERTY_LABEL, counter, -1);
}

static void show_class(AyPresenter *self) {
  AyProgress *progress = ay_workspace_get_progress(self->workspace);
  g_autofree char *id = ay_classes_current(progress), *name = ay_classes_name(progress, id);
  gtk_label_set_text(self->class_name, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->classes), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* A button that is not offered keeps its place, so that a second click never lands on another. */
static void offer(GtkWidget *button, const char *action, gboolean offered) {
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), offered ? action : NULL);
  if (!offered)
    gtk_widget_set_sensitive(button, FALSE);
}

/* While a question is open there is nothing to switch on, and only a task can be restarted. */
static void offer_controls(AyPresenter *self, const AyLessonStep *step) {
  const gboolean open = step && ay_run_get_phase(self->run.machine) != AY_PHASE_TOLD && !self->for_teacher;
  const gboolean played = !step || ay_ask_is_task(step->ask) ||
                          ay_history_is_modified(ay_match_get_history(ay_view_get_match(self->view.machine)));
  offer(self->undo, "view.undo", played);
  offer(self->restart, "view.restart", played);
  offer(self->answers, "view.answers", !open);
  offer(self->why, "view.why", !open);
  gtk_widget_set_visible(self->classes, step != NULL);
  show_counter(self);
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
  gtk_widget_set_visible(GTK_WIDGET(self->setup),
                         g_variant_get_boolean(setup) && !ay_view_is_blank(self->view.machine));
  ay_stage_set_bare(self->stage, step && !g_variant_get_boolean(setup));
  gtk_widget_set_visible(GTK_WIDGET(self->card), ay_lesson_card_has_content(self->card));
  const gboolean shows_answers =
      (ay_view_get_show(self->view.machine) & (AY_SHOW_ANSWERS | AY_SHOW_PASS)) != 0;
  const gboolean has_verdict =
      !ay_view_is_blank(self->view.machine) &&
      (!step || self->for_teacher || shows_answers ||
       (step->ask == AY_ASK_SETUP && gtk_widget_get_visible(GTK_WIDGET(self->verdict))));
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->verdict)), has_verdict);
  gtk_widget_set_visible(self->column, ay_lesson_card_has_content(self->card) || self->for_teacher ||
                                           g_variant_get_boolean(setup) ||
                                           gtk_widget_get_visible(GTK_WIDGET(self->timer)) ||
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
  if (!ay_view_is_blank(view))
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
  ay_verdict_card_set_view(self->verdict, ay_view_is_blank(view) ? NULL : view);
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
  g_signal_connect_object(workspace, "classes-changed", G_CALLBACK(show_class), self, G_CONNECT_SWAPPED);
  show_class(self);
  attach(self);
  gtk_widget_grab_focus(self->next);
  return self;
}

static void open_teacher(AyPresenter *self) {
  if (!self->teacher) {
    g_set_weak_pointer(&self->teacher,
                       new_presenter(gtk_window_get_application(GTK_WINDOW(self)), self->workspace, TRUE));
    g_set_weak_pointer(&self->teacher->audience, self);
    gtk_window_set_title(GTK_WINDOW(self->teacher), _("Teacher’s Window"));
    ay_timer_set_end(self->teacher->timer, ay_timer_get_end(self->timer));
    ay_projector_keep_off(self->projector, GTK_WINDOW(self->teacher));
  }
  gtk_window_present(GTK_WINDOW(self->teacher));
}

static void warned_cb(GObject *self, GAsyncResult *result, gpointer data) {
  if (g_str_equal(ay_ask_finish(result), "open"))
    open_teacher(AY_PRESENTER(self));
}

static void teacher_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  static const AyResponse responses[] = {{"cancel", N_("Cancel")}, {"open", N_("Open Anyway")}, {NULL}};
  if (ay_projector_has_private_screen(AY_PRESENTER(data)->projector))
    open_teacher(data);
  else
    ay_ask_async(data, _("The Class Will See the Answers"),
                 _("The Teacher’s Window shows the answers and your notes, and no screen is yours alone. To "
                   "get one, extend the desktop to the projector instead of mirroring it."),
                 responses, warned_cb, NULL);
}

/* It is always the class's screen that goes dark. */
static void blank_cb(AyPresenter *self) {
  GtkWidget *blank = self->audience ? self->audience->blank : self->blank;
  gtk_widget_set_visible(blank, !gtk_widget_get_visible(blank));
  const char *news =
      gtk_widget_get_visible(blank) ? _("The class’s screen is blank") : _("The class sees the screen again");
  if (self->audience)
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

/* Either window runs the timer, and both show it. With no minutes it stops. */
static void timer_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  const AyPresenter *self = data, *other = self->teacher ? self->teacher : self->audience;
  const int minutes = g_variant_get_int32(parameter);
  const gint64 end = minutes > 0 ? g_get_monotonic_time() + minutes * G_TIME_SPAN_MINUTE : AY_TIMER_OFF;
  if (gtk_widget_is_focus(GTK_WIDGET(self->timer)))
    gtk_widget_grab_focus(self->next);
  ay_timer_set_end(self->timer, end);
  if (other)
    ay_timer_set_end(other->timer, end);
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

GtkWindow *ay_presenter_open(GtkWindow *from, AyWorkspace *workspace, GSettings *settings) {
  GtkApplication *application = gtk_window_get_application(from);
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
  self->projector = ay_projector_new(GTK_APPLICATION_WINDOW(self), from, settings, self->projector_menu);
  int width = 0, height = 0;
  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  fit(self, width, height);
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
  g_clear_object(&self->projector);
  if (self->teacher)
    gtk_window_destroy(GTK_WINDOW(self->teacher));
  g_clear_weak_pointer(&self->teacher);
  g_clear_weak_pointer(&self->audience);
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
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, projector_menu);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, timer);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, classes);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, counter);
  gtk_widget_class_bind_template_child(widget_class, AyPresenter, class_name);

  gtk_widget_class_bind_template_callback(widget_class, update);
  gtk_widget_class_bind_template_callback(widget_class, blank_cb);
  gtk_widget_class_bind_template_callback(widget_class, clicker_cb);
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close", NULL);
}

static void ay_presenter_init(AyPresenter *self) {
  static const GActionEntry actions[] = {{"teacher", teacher_cb},         {"page", page_cb, "s"},
                                         {"classes", classes_cb},         {"timer", timer_cb, "i"},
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

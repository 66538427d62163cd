#include "app/presenter.h"

#include "app/compat/wrap-box.h"
#include "app/shortcuts.h"
#include "app/style.h"
#include "app/toast.h"
#include "app/widgets/lesson-card.h"
#include "app/widgets/paragraph.h"
#include "app/widgets/setup.h"
#include "app/widgets/stage.h"
#include "app/widgets/verdict-card.h"
#include "core/link.h"
#include "core/wording.h"
#include "puzzles/registry.h"
#include "session/view-actions.h"

#define COLUMN_SHARE 0.33

enum {
  TEACHER_WIDTH = 1100,
  TEACHER_HEIGHT = 720
};

struct _AyPresenter {
  AdwApplicationWindow parent_instance;
  AyView *view;
  AyLessonPlayer *player;
  AyViewActions *actions;
  gboolean for_teacher;
  GtkWindow *teacher; /* weak */
  guint awake;
  AyStage *stage;
  AyLessonCard *card;
  AyVerdictCard *verdict;
  AySetup *setup;
  GtkWidget *column, *blank, *cues, *notes, *answer, *coming, *more;
  GSimpleAction *show_setup;
  const AyLessonStep *step;
};

G_DEFINE_FINAL_TYPE(AyPresenter, ay_presenter, ADW_TYPE_APPLICATION_WINDOW)

static char *tell_coming(AyPresenter *self) {
  const AyLesson *lesson = self->player ? ay_lesson_player_get_lesson(self->player) : NULL;
  if (lesson)
    return ay_lesson_player_get_count(self->player) + 1 < lesson->count
               ? g_strdup_printf(_("Next: %s"), ay_lesson_player_get_step(self->player)[1].text)
               : NULL;
  const AyRecord *record = ay_session_get_record(ay_view_get_session(self->view));
  AyNode *next = ay_record_next(record->place);
  g_autofree char *move = next ? ay_wording_move(ay_record_position_at(record, next)) : NULL;
  g_autofree char *note = next && next->note ? ay_text_title(next->note) : NULL;
  g_autofree char *both = next ? g_strjoin(" · ", move, note, NULL) : NULL;
  return both ? g_strdup_printf(_("Next: %s"), both) : NULL;
}

static void update_cues(AyPresenter *self) {
  const AyLessonStep *step = self->player ? ay_lesson_player_get_step(self->player) : NULL;
  g_autofree char *coming = tell_coming(self);
  ay_paragraph_set_text(self->notes, step ? step->notes : NULL);
  ay_paragraph_set_text(
      self->answer, step && ay_lesson_player_get_phase(self->player) != AY_PHASE_TOLD ? step->reveal : NULL);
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

static void update(AyPresenter *self) {
  const AyLessonStep *step = self->player ? ay_lesson_player_get_step(self->player) : NULL;
  if (step && step != self->step) {
    self->step = step;
    g_simple_action_set_state(self->show_setup, g_variant_new_boolean(needs_rows(step)));
  }
  g_autoptr(GVariant) setup = g_action_get_state(G_ACTION(self->show_setup));
  gtk_widget_set_visible(GTK_WIDGET(self->setup), g_variant_get_boolean(setup));
  ay_stage_offer_typing(self->stage, !step || g_variant_get_boolean(setup));
  gtk_widget_set_visible(self->column, self->player || self->for_teacher || g_variant_get_boolean(setup) ||
                                           ay_view_get_show(self->view) & AY_SHOW_SOLVED);
  if (self->for_teacher)
    update_cues(self);
}

/* The teacher looks at the same session, through switches of their own. */
static void attach(AyPresenter *self, AyView *shown) {
  g_autoptr(AyView) old = self->view;
  if (old)
    g_signal_handlers_disconnect_by_func(old, update, self);
  self->view = self->for_teacher ? ay_view_new(ay_view_get_session(shown)) : g_object_ref(shown);
  if (self->for_teacher)
    ay_view_set_show(self->view, AY_SHOW_ANSWERS);
  g_signal_connect_object(self->view, "notify::settled-frame", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  ay_view_actions_attach(self->actions, self->view, self->player);
  ay_stage_set_view(self->stage, self->view);
  ay_verdict_card_set_view(self->verdict, self->view);
  ay_setup_set_view(self->setup, self->view, self->player != NULL);
}

static void view_changed_cb(AyPresenter *self) {
  attach(self, ay_lesson_player_get_view(self->player));
}

static AyPresenter *new_presenter(GtkApplication *application, AyView *view, AyLessonPlayer *player,
                                  gboolean for_teacher) {
  AyPresenter *self = g_object_new(AY_TYPE_PRESENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_WINDOW,
                                   "application", application, NULL);
  self->for_teacher = for_teacher;
  ay_style_set_class(self, "present", !for_teacher);
  gtk_widget_set_visible(self->more, !for_teacher);
  g_set_object(&self->player, player);
  if (player) {
    g_signal_connect_object(player, "notify::step", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(player, "notify::view", G_CALLBACK(view_changed_cb), self, G_CONNECT_SWAPPED);
  }
  attach(self, view);
  ay_lesson_card_set_player(self->card, player, TRUE);
  ay_stage_focus(self->stage);
  update(self);
  return self;
}

static void teacher_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  AyPresenter *self = data;
  if (!self->teacher) {
    g_set_weak_pointer(&self->teacher, GTK_WINDOW(new_presenter(gtk_window_get_application(data), self->view,
                                                                self->player, TRUE)));
    gtk_window_set_title(self->teacher, _("Teacher’s Window"));
    gtk_window_set_default_size(self->teacher, TEACHER_WIDTH, TEACHER_HEIGHT);
  }
  gtk_window_present(self->teacher);
}

static void blank_cb(AyPresenter *self) {
  gtk_widget_set_visible(self->blank, !gtk_widget_get_visible(self->blank));
}

static void afresh_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  ay_view_set_show(AY_PRESENTER(data)->view, AY_SHOW_NOTHING);
  gtk_widget_activate_action(data, "app.start-afresh", NULL);
}

/* A clicker's keys work wherever the focus is. */
static gboolean clicker_cb(AyPresenter *self, guint key, guint code, GdkModifierType modifiers) {
  const gboolean typing = GTK_IS_EDITABLE(gtk_window_get_focus(GTK_WINDOW(self)));
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  if (gtk_widget_get_visible(self->blank) ||
      (!typing && (key == GDK_KEY_b || key == GDK_KEY_B || key == GDK_KEY_period)))
    blank_cb(self);
  else
    return ay_shortcuts_click(self->actions, key, modifiers);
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

GtkWindow *ay_presenter_open(GtkWindow *from, AyPage *page) {
  GtkApplication *application = gtk_window_get_application(from);
  GdkMonitor *monitor = gdk_display_get_monitor_at_surface(gtk_widget_get_display(GTK_WIDGET(from)),
                                                           gtk_native_get_surface(GTK_NATIVE(from)));
  AyLessonPlayer *player = ay_page_get_player(page);
  g_autoptr(AyView) view = player ? g_object_ref(ay_lesson_player_get_view(player))
                                  : ay_view_new(ay_view_get_session(ay_page_get_view(page)));
  if (player)
    ay_lesson_player_retry(player);
  AyPresenter *self = new_presenter(application, view, player, FALSE);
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
    gtk_window_destroy(self->teacher);
  g_clear_weak_pointer(&self->teacher);
  GTK_WIDGET_CLASS(ay_presenter_parent_class)->unmap(widget);
}

static void ay_presenter_dispose(GObject *object) {
  AyPresenter *self = AY_PRESENTER(object);
  if (self->view)
    g_signal_handlers_disconnect_by_data(self->view, self);
  if (self->player)
    g_signal_handlers_disconnect_by_data(self->player, self);
  g_clear_object(&self->view);
  g_clear_object(&self->player);
  g_clear_object(&self->actions);
  G_OBJECT_CLASS(ay_presenter_parent_class)->dispose(object);
}

static void ay_presenter_class_init(AyPresenterClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_presenter_dispose;
  GTK_WIDGET_CLASS(klass)->realize = ay_presenter_realize;
  GTK_WIDGET_CLASS(klass)->unmap = ay_presenter_unmap;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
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
  gtk_widget_class_bind_template_callback(widget_class, blank_cb);
  gtk_widget_class_bind_template_callback(widget_class, clicker_cb);
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close", NULL);
}

static void ay_presenter_init(AyPresenter *self) {
  static const GActionEntry actions[] = {
      {"teacher", teacher_cb}, {"start-afresh", afresh_cb}, {"setup", NULL, NULL, "false"}};
  gtk_widget_init_template(GTK_WIDGET(self));
  ay_toast_set_overlay(self, ay_stage_get_toasts(self->stage));
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  self->show_setup = G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "setup"));
  g_signal_connect_object(self->show_setup, "notify::state", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  self->actions = ay_view_actions_new();
  gtk_widget_insert_action_group(GTK_WIDGET(self), "view", G_ACTION_GROUP(self->actions));
  ay_shortcuts_install(GTK_WIDGET(self));
}

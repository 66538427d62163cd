#include "app/presenter.h"

#include "app/kit.h"
#include "app/model/controls.h"
#include "app/shortcuts.h"
#include "app/style.h"
#include "app/widgets/coach.h"
#include "app/widgets/setup.h"
#include "app/widgets/stage.h"
#include "app/widgets/verdict-card.h"
#include "core/link.h"
#include "core/wording.h"
#include "puzzles/registry.h"

#define COLUMN_SHARE 0.33

enum {
  TEACHER_WIDTH = 1100,
  TEACHER_HEIGHT = 720
};

struct _AyPresenter {
  AdwApplicationWindow parent_instance;
  AyView *view;
  AyTutor *tutor;
  AyControls *controls;
  gboolean for_teacher;
  GtkWindow *teacher; /* weak */
  guint awake;
  AyStage *stage;
  AyCoach *coach;
  AyVerdictCard *verdict;
  AySetup *setup;
  GtkWidget *toasts, *column, *blank, *cues, *notes, *answer, *coming, *more;
  GSimpleAction *show_setup;
  const AyLessonStep *step;
};

G_DEFINE_FINAL_TYPE(AyPresenter, ay_presenter, ADW_TYPE_APPLICATION_WINDOW)

static char *tell_coming(AyPresenter *self) {
  const AyLesson *lesson = self->tutor ? ay_tutor_lesson(self->tutor) : NULL;
  if (lesson)
    return ay_tutor_count(self->tutor) + 1 < lesson->count
               ? g_strdup_printf(_("Next: %s"), ay_tutor_step(self->tutor)[1].text)
               : NULL;
  const AyRecord *document = ay_session_document(ay_view_session(self->view));
  AyNode *next = document->place->followed ? document->place->followed : document->place->first_child;
  g_autofree char *move = next ? ay_wording_move(ay_record_position_at(document, next)) : NULL;
  g_autofree char *both = next ? g_strjoin(" · ", move, next->note, NULL) : NULL;
  return both ? g_strdup_printf(_("Next: %s"), both) : NULL;
}

static void update_cues(AyPresenter *self) {
  const AyLessonStep *step = self->tutor ? ay_tutor_step(self->tutor) : NULL;
  g_autofree char *coming = tell_coming(self);
  ay_label_show(self->notes, step ? step->notes : NULL);
  ay_label_show(self->answer, step && ay_tutor_state(self->tutor) != AY_TUTOR_TOLD ? step->reveal : NULL);
  ay_label_show(self->coming, coming);
  gtk_widget_set_visible(self->cues, coming || gtk_widget_get_visible(self->notes) ||
                                         gtk_widget_get_visible(self->answer));
}

/* Whether the step's task is to change a parameter that has a row. */
static gboolean needs_rows(const AyLessonStep *step) {
  if (step->ask != AY_ASK_SETUP || step->show & AY_SHOW_EDIT)
    return FALSE;
  g_autoptr(AyPosition) start = ay_link_parse(step->link, ay_registry_find, NULL);
  g_autoptr(AyPosition) solution = ay_link_parse(step->solution, ay_registry_find, NULL);
  for (const AyParamSpec *spec = start->puzzle->params; spec->key; spec++)
    if (spec->place <= AY_PLACE_TOP &&
        !g_str_equal(ay_params_text(start->params, spec->key), ay_params_text(solution->params, spec->key)))
      return TRUE;
  return FALSE;
}

static void update(AyPresenter *self) {
  const AyLessonStep *step = self->tutor ? ay_tutor_step(self->tutor) : NULL;
  if (step && step != self->step) {
    self->step = step;
    g_simple_action_set_state(self->show_setup, g_variant_new_boolean(needs_rows(step)));
  }
  g_autoptr(GVariant) setup = g_action_get_state(G_ACTION(self->show_setup));
  gtk_widget_set_visible(GTK_WIDGET(self->setup), g_variant_get_boolean(setup));
  ay_stage_offer_typing(self->stage, !step || g_variant_get_boolean(setup));
  gtk_widget_set_visible(self->column, self->tutor || self->for_teacher || g_variant_get_boolean(setup) ||
                                           ay_view_show(self->view) & AY_SHOW_SOLVED);
  if (self->for_teacher)
    update_cues(self);
}

static AyPresenter *new_presenter(GtkApplication *application, AyView *view, AyTutor *tutor,
                                  gboolean for_teacher) {
  AyPresenter *self = g_object_new(AY_TYPE_PRESENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_WINDOW,
                                   "application", application, NULL);
  self->for_teacher = for_teacher;
  ay_set_class(self, "present", !for_teacher);
  gtk_widget_set_visible(self->more, !for_teacher);
  ay_follow(&self->view, view, G_CALLBACK(update), self);
  ay_follow(&self->tutor, tutor, G_CALLBACK(update), self);
  ay_controls_attach(self->controls, view, tutor);
  ay_stage_set_view(self->stage, view);
  ay_coach_set_tutor(self->coach, tutor, TRUE);
  ay_verdict_card_set_view(self->verdict, view);
  ay_setup_set_view(self->setup, view, tutor != NULL);
  ay_stage_focus(self->stage);
  update(self);
  return self;
}

static void teacher_cb(GSimpleAction *action, GVariant *parameter, gpointer data) {
  AyPresenter *self = data;
  if (!self->teacher) {
    g_autoptr(AyView) view = ay_view_new(ay_view_session(self->view));
    ay_view_set_show(view, AY_SHOW_ANSWERS);
    g_set_weak_pointer(&self->teacher,
                       GTK_WINDOW(new_presenter(gtk_window_get_application(data), view, self->tutor, TRUE)));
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
    return ay_shortcuts_click(self->controls, key, modifiers);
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
  ay_listen(gtk_native_get_surface(GTK_NATIVE(widget)), "notify::width", surface_resized_cb, widget);
  ay_listen(gtk_native_get_surface(GTK_NATIVE(widget)), "notify::height", surface_resized_cb, widget);
}

GtkWindow *ay_presenter_open(GtkWindow *from, AyShelf *shelf, AyPage *page) {
  GtkApplication *application = gtk_window_get_application(from);
  GdkMonitor *monitor = gdk_display_get_monitor_at_surface(gtk_widget_get_display(GTK_WIDGET(from)),
                                                           gtk_native_get_surface(GTK_NATIVE(from)));
  AyTutor *tutor = ay_shelf_tutor(shelf, page);
  g_autoptr(AyView) view =
      tutor ? g_object_ref(ay_tutor_view(tutor)) : ay_view_new(ay_view_session(page->view));
  if (tutor)
    ay_tutor_retry(tutor);
  AyPresenter *self = new_presenter(application, view, tutor, FALSE);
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
  ay_follow(&self->view, NULL, NULL, self);
  ay_follow(&self->tutor, NULL, NULL, self);
  g_clear_object(&self->controls);
  G_OBJECT_CLASS(ay_presenter_parent_class)->dispose(object);
}

static void ay_presenter_class_init(AyPresenterClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_presenter_dispose;
  GTK_WIDGET_CLASS(klass)->realize = ay_presenter_realize;
  GTK_WIDGET_CLASS(klass)->unmap = ay_presenter_unmap;
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), "/ui/presenter.ui");
  AY_BIND(klass, AyPresenter, stage);
  AY_BIND(klass, AyPresenter, coach);
  AY_BIND(klass, AyPresenter, verdict);
  AY_BIND(klass, AyPresenter, setup);
  AY_BIND(klass, AyPresenter, toasts);
  AY_BIND(klass, AyPresenter, column);
  AY_BIND(klass, AyPresenter, blank);
  AY_BIND(klass, AyPresenter, cues);
  AY_BIND(klass, AyPresenter, notes);
  AY_BIND(klass, AyPresenter, answer);
  AY_BIND(klass, AyPresenter, coming);
  AY_BIND(klass, AyPresenter, more);
  AY_CALLBACK(klass, blank_cb);
  AY_CALLBACK(klass, clicker_cb);
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close", NULL);
}

static void ay_presenter_init(AyPresenter *self) {
  static const GActionEntry actions[] = {
      {"teacher", teacher_cb}, {"start-afresh", afresh_cb}, {"setup", NULL, NULL, "false"}};
  gtk_widget_init_template(GTK_WIDGET(self));
  g_object_set_data(G_OBJECT(self), "toasts", self->toasts);
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  self->show_setup = G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "setup"));
  ay_listen(self->show_setup, "notify::state", update, self);
  self->controls = ay_controls_new();
  gtk_widget_insert_action_group(GTK_WIDGET(self), "view", G_ACTION_GROUP(self->controls));
  ay_shortcuts_install(GTK_WIDGET(self));
}

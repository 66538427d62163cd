#include "app/dialogs/dialog.h"
#include "app/widgets/preview.h"
#include "teach/classes.h"

G_DECLARE_FINAL_TYPE(AyLessonCover, ay_lesson_cover, AY, LESSON_COVER, AyDialog)

struct _AyLessonCover {
  AyDialog parent_instance;
  AyWorkspace *workspace; /* the parent window's */
  AyLessonDocument *document;
  AyPreview *preview;
  GtkWidget *name, *length, *place, *present;
};

G_DEFINE_FINAL_TYPE(AyLessonCover, ay_lesson_cover, AY_TYPE_DIALOG)

/* It closes first, so that the keyboard goes to what is opened. */
static void close_and(AyLessonCover *self, void (*open)(AyWorkspace *workspace, AyLessonDocument *lesson)) {
  AyWorkspace *workspace = self->workspace;
  g_autoptr(AyLessonDocument) document = g_object_ref(self->document);
  gtk_window_close(GTK_WINDOW(self));
  open(workspace, document);
}

static void edit(AyWorkspace *workspace, AyLessonDocument *lesson) {
  ay_workspace_show(workspace, AY_DOCUMENT(lesson));
}

static void edit_cb(GtkWidget *self, const char *action, GVariant *parameter) {
  close_and(AY_LESSON_COVER(self), edit);
}

static void follow_cb(GtkWidget *self, const char *action, GVariant *parameter) {
  close_and(AY_LESSON_COVER(self), ay_workspace_follow);
}

static void present_cb(GtkWidget *self, const char *action, GVariant *parameter) {
  GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
  close_and(AY_LESSON_COVER(self), ay_workspace_follow);
  g_action_group_activate_action(G_ACTION_GROUP(parent), "present", NULL);
}

/* The parent's action closes the cover. */
static void results_cb(GtkWidget *self, const char *action, GVariant *parameter) {
  g_action_group_activate_action(G_ACTION_GROUP(gtk_window_get_transient_for(GTK_WINDOW(self))), "results",
                                 NULL);
}

static char *tell_length(const AyLesson *lesson) {
  g_autofree char *steps = g_strdup_printf(ngettext("%d step", "%d steps", lesson->count), lesson->count);
  g_autofree char *minutes =
      g_strdup_printf(ngettext("%d minute", "%d minutes", lesson->minutes), lesson->minutes);
  return g_strjoin(" · ", steps, lesson->minutes > 0 ? minutes : NULL, NULL);
}

/* NULL if the class has not got past the first step. */
static char *tell_place(AyProgress *progress, const AyLesson *lesson) {
  const int step = ay_progress_step(progress, lesson);
  g_autofree char *id = ay_classes_current(progress), *name = ay_classes_name(progress, id);
  /* Translators: %1$s is the name of a class. */
  return step > 0 ? g_strdup_printf(_("%1$s goes on at step %2$d."), name, step + 1) : NULL;
}

/* The lesson's aim is left out, since it often says what the first question asks. */
GtkWindow *ay_show_lesson_cover(GtkWindow *parent, AyWorkspace *workspace, AyLessonDocument *document) {
  AyLessonCover *self = ay_dialog_new(ay_lesson_cover_get_type(), parent);
  self->workspace = workspace;
  self->document = g_object_ref(document);
  g_autoptr(AyLesson) lesson = ay_lesson_document_read(document);
  g_autoptr(AyPosition) start = ay_lesson_cover(lesson);
  g_autofree char *title = ay_text_title(lesson->title), *length = tell_length(lesson);
  g_autofree char *place = tell_place(ay_workspace_get_progress(workspace), lesson);
  ay_preview_set_position(self->preview, start);
  ay_paragraph_set_text(self->name, title);
  ay_paragraph_set_text(self->length, length);
  ay_paragraph_set_text(self->place, place);
  gtk_widget_grab_focus(self->present);
  gtk_window_present(GTK_WINDOW(self));
  return GTK_WINDOW(self);
}

static void ay_lesson_cover_finalize(GObject *object) {
  g_object_unref(AY_LESSON_COVER(object)->document);
  G_OBJECT_CLASS(ay_lesson_cover_parent_class)->finalize(object);
}

static void ay_lesson_cover_class_init(AyLessonCoverClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_lesson_cover_finalize;
  g_type_ensure(AY_TYPE_PREVIEW);
  gtk_widget_class_install_action(widget_class, "cover.present", NULL, present_cb);
  gtk_widget_class_install_action(widget_class, "cover.follow", NULL, follow_cb);
  gtk_widget_class_install_action(widget_class, "cover.edit", NULL, edit_cb);
  gtk_widget_class_install_action(widget_class, "cover.results", NULL, results_cb);
  g_signal_new("paste", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  gtk_widget_class_add_binding_signal(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "paste", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F5, 0, "cover.present", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Page_Down, 0, "cover.follow", NULL);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/lesson-cover.ui");
  gtk_widget_class_bind_template_child(widget_class, AyLessonCover, preview);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCover, name);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCover, length);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCover, place);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCover, present);
}

static void ay_lesson_cover_init(AyLessonCover *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

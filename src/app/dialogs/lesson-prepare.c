#include "app/compat/announce.h"
#include "app/dialogs/dialog.h"
#include "session/solving.h"

G_DECLARE_FINAL_TYPE(AyLessonPrepare, ay_lesson_prepare_dialog, AY, LESSON_PREPARE, AyDialog)

struct _AyLessonPrepare {
  AyDialog parent_instance;
  AyActivity *activity;
  GtkWidget *words;
};

G_DEFINE_FINAL_TYPE(AyLessonPrepare, ay_lesson_prepare_dialog, AY_TYPE_DIALOG)

static void prepared_cb(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  const gboolean ready = ay_lesson_prepare_finish(result, &error);
  if (ay_was_cancelled(error))
    return;
  AyLessonPrepare *self = data;
  const char *words = ready ? _("The lesson is ready on this computer.") : error->message;
  ay_paragraph_set_text(self->words, words);
  ay_announce(GTK_WIDGET(self), words);
}

void ay_show_lesson_prepare(GtkWindow *parent, AyLesson *lesson) {
  AyLessonPrepare *self = ay_dialog_new(ay_lesson_prepare_dialog_get_type(), parent);
  ay_lesson_prepare_async(lesson, ay_dialog_begin(self, &self->activity), prepared_cb, self);
  gtk_window_present(GTK_WINDOW(self));
}

static void ay_lesson_prepare_dialog_class_init(AyLessonPrepareClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/lesson-prepare.ui");
  gtk_widget_class_bind_template_child(widget_class, AyLessonPrepare, words);
}

static void ay_lesson_prepare_dialog_init(AyLessonPrepare *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

#include "app/dialogs/dialog.h"
#include "app/output.h"
#include "session/solving.h"
#include "teach/handout/slides.h"
#include "teach/handout/web-page.h"

G_DECLARE_FINAL_TYPE(AyLessonExport, ay_lesson_export, AY, LESSON_EXPORT, AyDialog)

struct _AyLessonExport {
  AyDialog parent_instance;
  AyPlan *plan;    /* NULL while it is being solved */
  AyWebPage *page; /* while it is being drawn */
  guint draw_id;
  AyActivity *activity;
  GtkWidget *choices, *worked, *drawing;
};

G_DEFINE_FINAL_TYPE(AyLessonExport, ay_lesson_export, AY_TYPE_DIALOG)

static void save(AyLessonExport *self, const char *suffix, GBytes *bytes) {
  g_autofree char *title = g_strdelimit(ay_text_title(self->plan->lesson->title), "/", '-');
  g_autofree char *name = g_strconcat(title, suffix, NULL);
  ay_save_bytes(GTK_WINDOW(self), name, bytes);
}

static gboolean draw_cb(gpointer data) {
  AyLessonExport *self = data;
  const double done = ay_web_page_advance(self->page);
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->drawing), done);
  gtk_widget_set_visible(self->drawing, done < 1);
  if (done < 1)
    return G_SOURCE_CONTINUE;
  self->draw_id = 0;
  save(self, ".html", ay_web_page_finish(self->page));
  return G_SOURCE_REMOVE;
}

static void web_cb(AyLessonExport *self) {
  if (!self->page)
    self->page = ay_web_page_new(self->plan);
  if (!self->draw_id)
    self->draw_id = g_idle_add(draw_cb, self);
}

static void slides_cb(AyLessonExport *self) {
  save(self, ".pdf", ay_slides_to_pdf(self->plan));
}

static void notes_cb(AyLessonExport *self) {
  save(self, _(" – notes.pdf"), ay_notes_to_pdf(self->plan, ay_usual_paper()));
}

static void planned_cb(GObject *source, GAsyncResult *result, gpointer data) {
  AyLessonExport *self = data;
  g_autoptr(GError) error = NULL;
  AyPlan *plan = ay_plan_new_finish(result, &error);
  if (ay_was_cancelled(error))
    return;
  g_autofree char *worked = plan ? ay_plan_tell_worked(plan) : NULL;
  g_autofree char *unknown = plan ? ay_plan_tell_unknown(plan) : NULL;
  g_autofree char *limits = g_strjoin("\n", unknown ? unknown : worked, unknown ? worked : NULL, NULL);
  self->plan = plan;
  ay_paragraph_set_text(self->worked, error ? error->message : limits);
  gtk_widget_set_sensitive(self->choices, plan != NULL);
  gtk_widget_child_focus(self->choices, GTK_DIR_TAB_FORWARD);
}

void ay_show_lesson_export(GtkWindow *parent, AyLesson *lesson) {
  AyLessonExport *self = ay_dialog_new(ay_lesson_export_get_type(), parent);
  ay_plan_new_async(lesson, ay_dialog_begin(self, &self->activity), planned_cb, self);
  gtk_window_present(GTK_WINDOW(self));
}

static void ay_lesson_export_unmap(GtkWidget *widget) {
  g_clear_handle_id(&AY_LESSON_EXPORT(widget)->draw_id, g_source_remove);
  GTK_WIDGET_CLASS(ay_lesson_export_parent_class)->unmap(widget);
}

static void ay_lesson_export_finalize(GObject *object) {
  g_clear_pointer(&AY_LESSON_EXPORT(object)->page, ay_web_page_free);
  g_clear_pointer(&AY_LESSON_EXPORT(object)->plan, ay_plan_free);
  G_OBJECT_CLASS(ay_lesson_export_parent_class)->finalize(object);
}

static void ay_lesson_export_class_init(AyLessonExportClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_lesson_export_finalize;
  widget_class->unmap = ay_lesson_export_unmap;
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/lesson-export.ui");
  gtk_widget_class_bind_template_child(widget_class, AyLessonExport, choices);
  gtk_widget_class_bind_template_child(widget_class, AyLessonExport, worked);
  gtk_widget_class_bind_template_child(widget_class, AyLessonExport, drawing);
  gtk_widget_class_bind_template_callback(widget_class, web_cb);
  gtk_widget_class_bind_template_callback(widget_class, slides_cb);
  gtk_widget_class_bind_template_callback(widget_class, notes_cb);
}

static void ay_lesson_export_init(AyLessonExport *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

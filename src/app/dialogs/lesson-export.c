#include "app/compat/compat.h"
#include "app/dialogs/dialog.h"
#include "app/output.h"
#include "session/solving.h"

G_DECLARE_FINAL_TYPE(AyLessonExport, ay_lesson_export, AY, LESSON_EXPORT, AyDialog)

struct _AyLessonExport {
  AyDialog parent_instance;
  AyPlan *plan; /* NULL while it is being solved */
  AyActivity *activity;
  GBinding *cancel_binding;
  const char *suffix; /* of the name of the file that is being made */
  GtkWidget *choices, *remark, *cancel;
};

G_DEFINE_FINAL_TYPE(AyLessonExport, ay_lesson_export, AY_TYPE_DIALOG)

static void made_cb(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  GBytes *bytes = ay_handout_finish(result, &error);
  if (!bytes) {
    if (!ay_was_cancelled(error))
      ay_alert(data, _("Could Not Save"), error->message);
    return;
  }
  AyLessonExport *self = data;
  g_autofree char *title = g_strdelimit(ay_text_title(self->plan->lesson->title), "/", '-');
  g_autofree char *name = g_strconcat(title, self->suffix, NULL);
  ay_save_bytes(GTK_WINDOW(self), name, bytes);
}

/* Cancel comes and goes with the progress bar. */
static AyActivity *begin_work(AyLessonExport *self) {
  if (self->cancel_binding)
    g_binding_unbind(self->cancel_binding);
  g_clear_object(&self->cancel_binding);
  AyActivity *activity = ay_dialog_begin(self, &self->activity);
  self->cancel_binding =
      g_object_ref(g_object_bind_property(activity, "slow", self->cancel, "visible", G_BINDING_SYNC_CREATE));
  return activity;
}

static AyActivity *begin_file(AyLessonExport *self, const char *suffix) {
  self->suffix = suffix;
  return begin_work(self);
}

/* Without its plan, the dialog has nothing to offer. */
static void cancel_cb(AyLessonExport *self) {
  if (self->plan) {
    gtk_widget_child_focus(self->choices, GTK_DIR_TAB_FORWARD);
    begin_work(self);
  } else {
    gtk_window_close(GTK_WINDOW(self));
  }
}

static void web_cb(AyLessonExport *self) {
  ay_web_page_of_lesson_async(ay_lesson_copy(self->plan->lesson), begin_file(self, ".html"), made_cb, self);
}

static void slides_cb(AyLessonExport *self) {
  ay_slides_to_pdf_async(self->plan, begin_file(self, ".pdf"), made_cb, self);
}

static void make_pages(AyLessonExport *self, AyLessonPages kind, const char *suffix) {
  ay_lesson_pages_to_pdf_async(self->plan, kind, ay_usual_paper(), begin_file(self, suffix), made_cb, self);
}

static void sheet_cb(AyLessonExport *self) {
  make_pages(self, AY_PAGES_SHEET, _(" – worksheet.pdf"));
}

static void key_cb(AyLessonExport *self) {
  make_pages(self, AY_PAGES_KEY, _(" – answer key.pdf"));
}

static void notes_cb(AyLessonExport *self) {
  make_pages(self, AY_PAGES_NOTES, _(" – notes.pdf"));
}

static void planned_cb(GObject *source, GAsyncResult *result, gpointer data) {
  AyLessonExport *self = data;
  g_autoptr(GError) error = NULL;
  AyPlan *plan = ay_plan_new_finish(result, &error);
  if (ay_was_cancelled(error))
    return;
  g_autofree char *unknown = plan ? ay_plan_tell_unknown(plan) : NULL;
  self->plan = plan;
  ay_paragraph_set_text(self->remark, error ? error->message : unknown);
  gtk_widget_set_sensitive(self->choices, plan != NULL);
  gtk_widget_child_focus(self->choices, GTK_DIR_TAB_FORWARD);
}

void ay_show_lesson_export(GtkWindow *parent, AyLesson *lesson) {
  AyLessonExport *self = ay_dialog_new(ay_lesson_export_get_type(), parent);
  ay_plan_new_async(lesson, begin_work(self), planned_cb, self);
  gtk_window_present(GTK_WINDOW(self));
}

static void ay_lesson_export_finalize(GObject *object) {
  g_clear_pointer(&AY_LESSON_EXPORT(object)->plan, ay_plan_unref);
  g_clear_object(&AY_LESSON_EXPORT(object)->cancel_binding);
  G_OBJECT_CLASS(ay_lesson_export_parent_class)->finalize(object);
}

static void ay_lesson_export_class_init(AyLessonExportClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_lesson_export_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/lesson-export.ui");
  gtk_widget_class_bind_template_child(widget_class, AyLessonExport, choices);
  gtk_widget_class_bind_template_child(widget_class, AyLessonExport, remark);
  gtk_widget_class_bind_template_child(widget_class, AyLessonExport, cancel);
  gtk_widget_class_bind_template_callback(widget_class, cancel_cb);
  gtk_widget_class_bind_template_callback(widget_class, web_cb);
  gtk_widget_class_bind_template_callback(widget_class, slides_cb);
  gtk_widget_class_bind_template_callback(widget_class, sheet_cb);
  gtk_widget_class_bind_template_callback(widget_class, key_cb);
  gtk_widget_class_bind_template_callback(widget_class, notes_cb);
}

static void ay_lesson_export_init(AyLessonExport *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

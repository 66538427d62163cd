#include "app/compat/compat.h"
#include "app/dialogs/dialog.h"
#include "app/output.h"
#include "session/solving.h"

G_DECLARE_FINAL_TYPE(AyWebPageDialog, ay_web_page_dialog, AY, WEB_PAGE_DIALOG, AyDialog)

struct _AyWebPageDialog {
  AyDialog parent_instance;
  AyPosition *position;
  AyActivity *activity;
  GtkWidget *opens_here;
};

G_DEFINE_FINAL_TYPE(AyWebPageDialog, ay_web_page_dialog, AY_TYPE_DIALOG)

static void packed_cb(GObject *source, GAsyncResult *result, gpointer self) {
  g_autoptr(GError) error = NULL;
  GBytes *page = ay_handout_finish(result, &error);
  if (page)
    ay_save_bytes(self, "After You.html", page);
  else if (!ay_was_cancelled(error))
    ay_alert(self, _("Could Not Save"), error->message);
}

static void save_cb(AyWebPageDialog *self) {
  const gboolean opens_here = gtk_switch_get_active(ay_switch_row_get_switch(self->opens_here));
  ay_web_page_of_explorer_async(opens_here ? self->position : NULL, ay_dialog_begin(self, &self->activity),
                                packed_cb, self);
}

void ay_show_web_page(GtkWindow *parent, const AyPosition *position) {
  AyWebPageDialog *self = ay_dialog_new(ay_web_page_dialog_get_type(), parent);
  self->position = ay_position_ref(position);
  gtk_switch_set_active(ay_switch_row_get_switch(self->opens_here), TRUE);
  gtk_window_present(GTK_WINDOW(self));
}

static void ay_web_page_dialog_finalize(GObject *object) {
  ay_position_unref(AY_WEB_PAGE_DIALOG(object)->position);
  G_OBJECT_CLASS(ay_web_page_dialog_parent_class)->finalize(object);
}

static void ay_web_page_dialog_class_init(AyWebPageDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_web_page_dialog_finalize;
  g_type_ensure(AY_TYPE_SWITCH_ROW);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/web-page.ui");
  gtk_widget_class_bind_template_child(widget_class, AyWebPageDialog, opens_here);
  gtk_widget_class_bind_template_callback(widget_class, save_cb);
}

static void ay_web_page_dialog_init(AyWebPageDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

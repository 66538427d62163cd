#include "app/dialogs/dialog.h"
#include "app/output.h"
#include "session/view-actions.h"

G_DECLARE_FINAL_TYPE(AyExportDialog, ay_export_dialog, AY, EXPORT_DIALOG, AyDialog)

struct _AyExportDialog {
  AyDialog parent_instance;
  AyFollower view; /* its own, so that answers for the picture do not show in the window */
  GtkWidget *preview, *answers, *why, *save;
  AdwComboRow *format; /* in the order of AyPictureFormat */
};

G_DEFINE_FINAL_TYPE(AyExportDialog, ay_export_dialog, AY_TYPE_DIALOG)

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const AyPicture picture = ay_picture_of(((AyExportDialog *)data)->view.machine);
  const AyRect box = ay_rect_fit((AyRect){0, 0, width, height}, (double)AY_EXPORT_WIDTH / AY_EXPORT_HEIGHT);
  cairo_translate(cr, box.x, box.y);
  cairo_scale(cr, box.width / AY_EXPORT_WIDTH, box.width / AY_EXPORT_WIDTH);
  ay_picture_draw(&picture, cr, (AyRect){0, 0, AY_EXPORT_WIDTH, AY_EXPORT_HEIGHT});
}

static void update(gpointer data) {
  AyExportDialog *self = data;
  const gboolean waits = ay_view_get_position(self->view.machine)->puzzle->game &&
                         ay_view_get_show(self->view.machine) && !ay_view_get_analysis(self->view.machine);
  gtk_widget_set_sensitive(self->save, !waits);
  gtk_widget_queue_draw(self->preview);
}

static void copy_cb(AyExportDialog *self) {
  ay_copy_picture(GTK_WINDOW(self), self->view.machine);
}

static void print_cb(AyExportDialog *self) {
  ay_print_picture(GTK_WINDOW(self), self->view.machine);
}

static void save_cb(AyExportDialog *self) {
  const char *ending = gtk_string_object_get_string(adw_combo_row_get_selected_item(self->format));
  const AyPicture picture = ay_picture_of(self->view.machine);
  g_autoptr(AyDocument) document =
      ay_game_document_for(ay_match_get_history(ay_view_get_match(self->view.machine)));
  g_autofree char *name = ay_suggest_name(document, ending);
  ay_save_bytes(GTK_WINDOW(self), name,
                ay_picture_export(&picture, (AyPictureFormat)adw_combo_row_get_selected(self->format),
                                  AY_EXPORT_WIDTH, AY_EXPORT_HEIGHT));
}

static void watch_cb(AyExportDialog *self) {
  ay_view_watch(self->view.machine, gtk_widget_get_mapped(GTK_WIDGET(self)));
}

void ay_show_export(GtkWindow *parent, AyView *view) {
  AyExportDialog *self = ay_dialog_new(ay_export_dialog_get_type(), parent);
  g_autoptr(AyView) own = ay_view_new(ay_view_get_match(view));
  ay_view_set_show(own, ay_view_get_show(view) & (AY_SHOW_ANSWERS | AY_SHOW_WHY));
  ay_argument_go_to(ay_view_get_argument(own), ay_argument_get_index(ay_view_get_argument(view)));
  ay_follow(&self->view, own, AY_VIEW_SETTLED, update, self);
  g_autoptr(AyViewActions) actions = ay_view_actions_new();
  ay_view_actions_attach(actions, own, NULL);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "view", G_ACTION_GROUP(actions));
  g_object_set(self->answers, "switch-action", "view.answers", NULL);
  g_object_set(self->why, "switch-action", "view.why", NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
  g_signal_connect_after(self, "map", G_CALLBACK(watch_cb), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(watch_cb), NULL);
  gtk_window_present(GTK_WINDOW(self));
}

static void ay_export_dialog_dispose(GObject *object) {
  G_OBJECT_CLASS(ay_export_dialog_parent_class)->dispose(object);
  ay_unfollow(&AY_EXPORT_DIALOG(object)->view);
}

static void ay_export_dialog_class_init(AyExportDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_export_dialog_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/export.ui");
  gtk_widget_class_bind_template_child(widget_class, AyExportDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, AyExportDialog, answers);
  gtk_widget_class_bind_template_child(widget_class, AyExportDialog, why);
  gtk_widget_class_bind_template_child(widget_class, AyExportDialog, save);
  gtk_widget_class_bind_template_child(widget_class, AyExportDialog, format);
  gtk_widget_class_bind_template_callback(widget_class, copy_cb);
  gtk_widget_class_bind_template_callback(widget_class, print_cb);
  gtk_widget_class_bind_template_callback(widget_class, save_cb);
}

static void ay_export_dialog_init(AyExportDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

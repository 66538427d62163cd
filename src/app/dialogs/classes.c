#include "teach/classes.h"

#include "app/compat/compat.h"
#include "app/compat/wrap-box.h"
#include "app/dialogs/dialog.h"

G_DECLARE_FINAL_TYPE(AyClassesDialog, ay_classes_dialog, AY, CLASSES_DIALOG, AyDialog)

struct _AyClassesDialog {
  AyDialog parent_instance;
  AyWorkspace *workspace; /* the parent window's */
  GtkWidget *rows;
  const char *doomed; /* the class whose removal is being asked about */
};

G_DEFINE_FINAL_TYPE(AyClassesDialog, ay_classes_dialog, AY_TYPE_DIALOG)

G_DECLARE_FINAL_TYPE(AyClassRow, ay_class_row, AY, CLASS_ROW, GtkBox)

struct _AyClassRow {
  GtkBox parent_instance;
  AyClassesDialog *dialog; /* NULL while it is being filled in */
  const char *id;          /* interned */
  GtkCheckButton *chosen;
  GtkEditable *name;
};

G_DEFINE_FINAL_TYPE(AyClassRow, ay_class_row, GTK_TYPE_BOX)

static void list_classes(AyClassesDialog *self) {
  AyProgress *progress = ay_workspace_get_progress(self->workspace);
  g_auto(GStrv) ids = ay_classes_list(progress);
  g_autofree char *current = ay_classes_current(progress);
  GtkCheckButton *group = NULL;
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  ay_remove_children(self->rows);
  for (char **id = ids; *id; id++) {
    AyClassRow *row = g_object_new(ay_class_row_get_type(), NULL);
    g_autofree char *name = ay_classes_name(progress, *id);
    gtk_editable_set_text(row->name, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->chosen), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_check_button_set_group(row->chosen, group);
    gtk_check_button_set_active(row->chosen, g_str_equal(*id, current));
    group = row->chosen;
    row->id = g_intern_string(*id);
    row->dialog = self;
    gtk_box_append(GTK_BOX(self->rows), GTK_WIDGET(row));
    if (g_str_equal(*id, current))
      gtk_widget_grab_focus(GTK_WIDGET(row->name));
  }
}

static void chosen_cb(AyClassRow *row) {
  if (!row->dialog || !gtk_check_button_get_active(row->chosen))
    return;
  ay_classes_choose(ay_workspace_get_progress(row->dialog->workspace), row->id);
  ay_workspace_classes_changed(row->dialog->workspace, TRUE);
}

static void renamed_cb(AyClassRow *row) {
  if (!row->dialog)
    return;
  ay_classes_rename(ay_workspace_get_progress(row->dialog->workspace), row->id,
                    gtk_editable_get_text(row->name));
  ay_workspace_classes_changed(row->dialog->workspace, FALSE);
}

static void removal_answered_cb(GObject *dialog, GAsyncResult *result, gpointer data) {
  AyClassesDialog *self = AY_CLASSES_DIALOG(dialog);
  if (!g_str_equal(ay_ask_finish(result), "delete"))
    return;
  ay_classes_remove(ay_workspace_get_progress(self->workspace), self->doomed);
  ay_workspace_classes_changed(self->workspace, TRUE);
  list_classes(self);
}

static void remove_cb(AyClassRow *row) {
  static const AyResponse responses[] = {
      {"cancel", N_("Cancel")}, {"delete", N_("Delete"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
  g_autofree char *body = g_strdup_printf(_("The progress and the votes of “%s” will be lost."),
                                          gtk_editable_get_text(row->name));
  row->dialog->doomed = row->id;
  ay_ask_async(GTK_WINDOW(row->dialog), _("Delete the Class?"), body, responses, removal_answered_cb, NULL);
}

static void ay_class_row_class_init(AyClassRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/class-row.ui");
  gtk_widget_class_bind_template_child(widget_class, AyClassRow, chosen);
  gtk_widget_class_bind_template_child(widget_class, AyClassRow, name);
  gtk_widget_class_bind_template_callback(widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback(widget_class, renamed_cb);
  gtk_widget_class_bind_template_callback(widget_class, remove_cb);
}

static void ay_class_row_init(AyClassRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void add_cb(AyClassesDialog *self) {
  g_autofree char *id = ay_classes_add(ay_workspace_get_progress(self->workspace));
  ay_classes_choose(ay_workspace_get_progress(self->workspace), id);
  ay_workspace_classes_changed(self->workspace, TRUE);
  list_classes(self);
}

void ay_show_classes(GtkWindow *parent, AyWorkspace *workspace) {
  AyClassesDialog *self = ay_dialog_new(ay_classes_dialog_get_type(), parent);
  self->workspace = workspace;
  list_classes(self);
  gtk_window_present(GTK_WINDOW(self));
}

static void ay_classes_dialog_class_init(AyClassesDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/classes.ui");
  gtk_widget_class_bind_template_child(widget_class, AyClassesDialog, rows);
  gtk_widget_class_bind_template_callback(widget_class, add_cb);
}

static void ay_classes_dialog_init(AyClassesDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

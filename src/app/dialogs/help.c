#include "app/dialogs/dialog.h"
#include "puzzles/registry.h"

G_DECLARE_FINAL_TYPE(AyHelpDialog, ay_help_dialog, AY, HELP_DIALOG, AyDialog)

struct _AyHelpDialog {
  AyDialog parent_instance;
  AdwComboRow *puzzle;
  GtkWidget *question, *rules, *controls, *origin;
};

G_DEFINE_FINAL_TYPE(AyHelpDialog, ay_help_dialog, AY_TYPE_DIALOG)

static void puzzle_cb(AyHelpDialog *self) {
  const guint index = adw_combo_row_get_selected(self->puzzle);
  if (index == GTK_INVALID_LIST_POSITION)
    return;
  const AyPuzzle *puzzle = ay_registry_get(index)->puzzle;
  ay_paragraph_set_text(self->question, _(puzzle->question));
  ay_paragraph_set_text(self->rules, _(puzzle->rules));
  ay_paragraph_set_text(self->controls, _(puzzle->controls));
  ay_paragraph_set_text(self->origin, _(puzzle->origin));
}

void ay_show_help(GtkWindow *parent, const AyPuzzle *puzzle) {
  AyHelpDialog *self = ay_dialog_new(ay_help_dialog_get_type(), parent);
  g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
  for (guint i = 0; i < ay_registry_count(); i++)
    gtk_string_list_append(titles, _(ay_registry_get(i)->puzzle->title));
  adw_combo_row_set_model(self->puzzle, G_LIST_MODEL(titles));
  adw_combo_row_set_selected(self->puzzle, puzzle ? ay_registry_index(puzzle) : 0);
  gtk_window_present(GTK_WINDOW(self));
}

static void ay_help_dialog_class_init(AyHelpDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/help.ui");
  gtk_widget_class_bind_template_child(widget_class, AyHelpDialog, puzzle);
  gtk_widget_class_bind_template_child(widget_class, AyHelpDialog, question);
  gtk_widget_class_bind_template_child(widget_class, AyHelpDialog, rules);
  gtk_widget_class_bind_template_child(widget_class, AyHelpDialog, controls);
  gtk_widget_class_bind_template_child(widget_class, AyHelpDialog, origin);
  gtk_widget_class_bind_template_callback(widget_class, puzzle_cb);
}

static void ay_help_dialog_init(AyHelpDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

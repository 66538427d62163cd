#include "app/shortcuts.h"
#include "app/dialogs/dialog.h"

G_DECLARE_FINAL_TYPE(AyShortcutsDialog, ay_shortcuts_dialog, AY, SHORTCUTS_DIALOG, AyDialog)

struct _AyShortcutsDialog {
  AyDialog parent_instance;
  GtkBox *groups;
};

G_DEFINE_FINAL_TYPE(AyShortcutsDialog, ay_shortcuts_dialog, AY_TYPE_DIALOG)

static GtkWidget *new_row(const AyShortcut *shortcut) {
  g_autofree char *keys = ay_shortcut_keys_label(shortcut);
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), _(shortcut->label));
  adw_action_row_add_suffix(row,
                            g_object_new(GTK_TYPE_LABEL, "label", keys, "wrap", TRUE, "natural-wrap-mode",
                                         GTK_NATURAL_WRAP_NONE, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT,
                                         "css-classes", (const char *const[]){"figure", NULL}, NULL));
  return GTK_WIDGET(row);
}

void ay_show_shortcuts(GtkWindow *parent) {
  AyShortcutsDialog *self = ay_dialog_new(ay_shortcuts_dialog_get_type(), parent);
  GtkListBox *list = NULL;
  for (const AyShortcut *shortcut = ay_shortcuts; shortcut->label; shortcut++) {
    if (shortcut->keys) {
      gtk_list_box_append(list, new_row(shortcut));
      continue;
    }
    list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(list), "boxed-list");
    gtk_box_append(self->groups, ay_paragraph_new(_(shortcut->label), "heading"));
    gtk_box_append(self->groups, GTK_WIDGET(list));
  }
  gtk_window_present(GTK_WINDOW(self));
}

static void ay_shortcuts_dialog_class_init(AyShortcutsDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/shortcuts.ui");
  gtk_widget_class_bind_template_child(widget_class, AyShortcutsDialog, groups);
}

static void ay_shortcuts_dialog_init(AyShortcutsDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

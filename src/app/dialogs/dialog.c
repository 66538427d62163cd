#include "app/dialogs/dialog.h"

#include "app/widgets/wrap.h"

struct _AyDialog {
  AdwWindow parent_instance;
  GtkWidget *toasts, *column, *foot, *buttons, *progress_bar, *progress_text;
  gpointer state;
  GDestroyNotify free_state;
};

G_DEFINE_FINAL_TYPE(AyDialog, ay_dialog, ADW_TYPE_WINDOW)

AyDialog *ay_dialog_new(GtkWindow *parent, const char *title, int width, int height, gpointer state,
                        GDestroyNotify free_state) {
  AyDialog *self =
      g_object_new(AY_TYPE_DIALOG, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, "transient-for", parent,
                   "title", title, "default-width", MIN(width, gtk_widget_get_width(GTK_WIDGET(parent))),
                   "default-height", MIN(height, gtk_widget_get_height(GTK_WIDGET(parent))), NULL);
  self->state = state;
  self->free_state = free_state;
  return self;
}

GtkWidget *ay_dialog_add(AyDialog *self, gpointer widget) {
  gtk_box_append(GTK_BOX(self->column), widget);
  return widget;
}

GtkListBox *ay_dialog_add_list(AyDialog *self) {
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class(list, "boxed-list");
  return GTK_LIST_BOX(ay_dialog_add(self, list));
}

GtkWidget *ay_dialog_add_button(AyDialog *self, const char *label, GCallback clicked, gboolean suggested) {
  GtkWidget *button = ay_button_new(label);
  ay_set_class(button, "suggested-action", suggested);
  g_signal_connect_swapped(button, "clicked", clicked, self->state);
  gtk_widget_set_parent(button, self->buttons);
  gtk_widget_set_visible(self->foot, TRUE);
  return button;
}

void ay_dialog_show_progress(AyDialog *self, const AyRun *run) {
  AyRunProgress progress;
  ay_show_progress(self->progress_bar, self->progress_text,
                   ay_run_progress(run, &progress) ? &progress : NULL);
}

void ay_dialog_open_link(gpointer widget_in_dialog, const char *link) {
  GVariant *target = g_variant_new_string(link);
  gtk_window_close(GTK_WINDOW(gtk_widget_get_root(widget_in_dialog)));
  g_action_group_activate_action(G_ACTION_GROUP(g_application_get_default()), "open-link", target);
}

/* Work must stop when the dialog goes, even if something still holds a reference to it. */
static void ay_dialog_unrealize(GtkWidget *widget) {
  AyDialog *self = AY_DIALOG(widget);
  GTK_WIDGET_CLASS(ay_dialog_parent_class)->unrealize(widget);
  adw_window_set_content(ADW_WINDOW(self), NULL);
  if (self->state)
    self->free_state(g_steal_pointer(&self->state));
}

static void ay_dialog_class_init(AyDialogClass *klass) {
  GTK_WIDGET_CLASS(klass)->unrealize = ay_dialog_unrealize;
  g_type_ensure(AY_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), "/ui/dialog.ui");
  AY_BIND(klass, AyDialog, toasts);
  AY_BIND(klass, AyDialog, column);
  AY_BIND(klass, AyDialog, foot);
  AY_BIND(klass, AyDialog, buttons);
  AY_BIND(klass, AyDialog, progress_bar);
  AY_BIND(klass, AyDialog, progress_text);
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close", NULL);
}

static void ay_dialog_init(AyDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_object_set_data(G_OBJECT(self), "toasts", self->toasts);
}

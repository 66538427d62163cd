#include "app/dialogs/dialog.h"

#include "app/compat/announce.h"
#include "app/compat/wrap-box.h"
#include "app/widgets/progress-view.h"
#include "app/widgets/spoken.h"

typedef struct {
  AdwToastOverlay *toasts;
  GtkWidget *column, *foot, *buttons, *progress;
  GSList *activities; /* the fields that hold them */
} AyDialogPrivate;

static void ay_dialog_buildable_init(GtkBuildableIface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE(AyDialog, ay_dialog, ADW_TYPE_WINDOW,
                                 G_ADD_PRIVATE(AyDialog)
                                     G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, ay_dialog_buildable_init))

gpointer ay_dialog_new(GType type, GtkWindow *parent) {
  GtkWindow *self =
      g_object_new(type, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, "transient-for", parent, NULL);
  int width = 0, height = 0;
  gtk_window_get_default_size(self, &width, &height);
  /* A window that opens on a lesson's cover has no size yet. */
  if (gtk_widget_get_width(GTK_WIDGET(parent)) > 0)
    gtk_window_set_default_size(self, MIN(width, gtk_widget_get_width(GTK_WIDGET(parent))),
                                MIN(height, gtk_widget_get_height(GTK_WIDGET(parent))));
  return self;
}

AyActivity *ay_dialog_begin(gpointer dialog, AyActivity **field) {
  AyDialogPrivate *parts = ay_dialog_get_instance_private(dialog);
  if (!g_slist_find(parts->activities, field))
    parts->activities = g_slist_prepend(parts->activities, field);
  g_object_set(parts->progress, "activity", ay_activity_renew(field), NULL);
  return *field;
}

void ay_dialog_open_link(gpointer widget_in_dialog, const char *link) {
  GVariant *target = g_variant_new_string(link);
  gtk_window_close(GTK_WINDOW(gtk_widget_get_root(widget_in_dialog)));
  g_action_group_activate_action(G_ACTION_GROUP(g_application_get_default()), "open-link", target);
}

static void add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type) {
  AyDialogPrivate *parts = ay_dialog_get_instance_private(AY_DIALOG(buildable));
  const gboolean is_action = g_strcmp0(type, "action") == 0;
  gtk_widget_set_parent(GTK_WIDGET(child), is_action ? parts->buttons : parts->column);
  if (is_action)
    gtk_widget_set_visible(parts->foot, TRUE);
}

static void ay_dialog_buildable_init(GtkBuildableIface *iface) {
  iface->add_child = add_child;
}

/* Work must stop when the dialog goes, even if something still holds a reference to it. */
static void ay_dialog_unrealize(GtkWidget *widget) {
  AyDialogPrivate *parts = ay_dialog_get_instance_private(AY_DIALOG(widget));
  g_clear_slist(&parts->activities, (GDestroyNotify)ay_activity_clear);
  GTK_WIDGET_CLASS(ay_dialog_parent_class)->unrealize(widget);
}

static void ay_dialog_map(GtkWidget *widget) {
  const AyDialogPrivate *parts = ay_dialog_get_instance_private(AY_DIALOG(widget));
  g_autofree char *text = ay_spoken_text(parts->column);
  GTK_WIDGET_CLASS(ay_dialog_parent_class)->map(widget);
  ay_announce(widget, gtk_window_get_title(GTK_WINDOW(widget)));
  ay_announce(widget, text);
}

static void ay_dialog_class_init(AyDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  widget_class->unrealize = ay_dialog_unrealize;
  widget_class->map = ay_dialog_map;
  g_type_ensure(AY_TYPE_CHOICE_ROW);
  g_type_ensure(AY_TYPE_PARAGRAPH);
  g_type_ensure(AY_TYPE_PROGRESS_VIEW);
  g_type_ensure(AY_TYPE_SWITCH_ROW);
  g_type_ensure(AY_TYPE_TEXT_BUTTON);
  g_type_ensure(AY_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/dialog.ui");
  gtk_widget_class_bind_template_child_private(widget_class, AyDialog, toasts);
  gtk_widget_class_bind_template_child_private(widget_class, AyDialog, column);
  gtk_widget_class_bind_template_child_private(widget_class, AyDialog, foot);
  gtk_widget_class_bind_template_child_private(widget_class, AyDialog, buttons);
  gtk_widget_class_bind_template_child_private(widget_class, AyDialog, progress);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void ay_dialog_init(AyDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  ay_announce_window(GTK_WINDOW(self));
  ay_toast_set_overlay(self, ((AyDialogPrivate *)ay_dialog_get_instance_private(self))->toasts);
}

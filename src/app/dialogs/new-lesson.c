#include "app/dialogs/dialog.h"
#include "app/widgets/preview.h"
#include "core/link.h"
#include "puzzles/registry.h"

enum {
  PICTURE_WIDTH = 112,
  PICTURE_HEIGHT = 84
};

G_DECLARE_FINAL_TYPE(AyNewLesson, ay_new_lesson, AY, NEW_LESSON, AyDialog)

struct _AyNewLesson {
  AyDialog parent_instance;
  GtkWidget *puzzles;
};

G_DEFINE_FINAL_TYPE(AyNewLesson, ay_new_lesson, AY_TYPE_DIALOG)

static void chosen_cb(GtkWidget *self, const char *action, GVariant *id) {
  GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
  g_autoptr(GVariant) chosen = g_variant_ref(id); /* its button goes with the dialog */
  gtk_window_close(GTK_WINDOW(self));
  g_action_group_activate_action(G_ACTION_GROUP(parent), "new-lesson-about", chosen);
}

static GtkWidget *new_tile(const AyPuzzle *puzzle) {
  g_autoptr(AyPosition) opening = ay_position_opening(puzzle);
  GtkWidget *picture =
      g_object_new(AY_TYPE_PREVIEW, "width-request", PICTURE_WIDTH, "height-request", PICTURE_HEIGHT, NULL);
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *tile = g_object_new(GTK_TYPE_BUTTON, "child", content, NULL);
  ay_preview_set_position(AY_PREVIEW(picture), opening);
  gtk_box_append(GTK_BOX(content), picture);
  gtk_box_append(GTK_BOX(content), gtk_label_new(_(puzzle->title)));
  gtk_widget_add_css_class(tile, "tile");
  gtk_accessible_update_property(GTK_ACCESSIBLE(tile), GTK_ACCESSIBLE_PROPERTY_LABEL, _(puzzle->title), -1);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(tile), "s", puzzle->id);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(tile), "dialog.choose");
  return tile;
}

void ay_show_new_lesson(GtkWindow *parent) {
  AyNewLesson *self = ay_dialog_new(ay_new_lesson_get_type(), parent);
  for (guint i = 0; i < ay_registry_count(); i++)
    gtk_widget_set_parent(new_tile(ay_registry_get(i)->puzzle), self->puzzles);
  gtk_widget_grab_focus(gtk_widget_get_first_child(self->puzzles));
  gtk_window_present(GTK_WINDOW(self));
}

static void ay_new_lesson_class_init(AyNewLessonClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_install_action(widget_class, "dialog.choose", "s", chosen_cb);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/new-lesson.ui");
  gtk_widget_class_bind_template_child(widget_class, AyNewLesson, puzzles);
}

static void ay_new_lesson_init(AyNewLesson *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

#include "app/dialogs/dialog.h"

G_DECLARE_FINAL_TYPE(AyGamesDialog, ay_games_dialog, AY, GAMES_DIALOG, AyDialog)

struct _AyGamesDialog {
  AyDialog parent_instance;
  AyWorkspace *workspace;
  AyCollection *collection;
  GtkStringList *names;
};

G_DEFINE_FINAL_TYPE(AyGamesDialog, ay_games_dialog, AY_TYPE_DIALOG)

static void activated_cb(AyGamesDialog *self, guint index) {
  AyDocument *document = self->collection->documents->pdata[index];
  if (!document) {
    gtk_widget_error_bell(GTK_WIDGET(self));
    return;
  }
  ay_workspace_show(self->workspace, document);
  gtk_window_close(GTK_WINDOW(self));
}

void ay_show_games(GtkWindow *parent, AyWorkspace *workspace, AyCollection *collection) {
  AyGamesDialog *self = ay_dialog_new(ay_games_dialog_get_type(), parent);
  self->workspace = g_object_ref(workspace);
  self->collection = ay_collection_ref(collection);
  for (guint i = 0; i < collection->names->len; i++)
    gtk_string_list_append(self->names, collection->names->pdata[i]);
  gtk_window_present(GTK_WINDOW(self));
}

static void ay_games_dialog_finalize(GObject *object) {
  AyGamesDialog *self = AY_GAMES_DIALOG(object);
  g_object_unref(self->workspace);
  ay_collection_unref(self->collection);
  G_OBJECT_CLASS(ay_games_dialog_parent_class)->finalize(object);
}

static void ay_games_dialog_class_init(AyGamesDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_games_dialog_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/games.ui");
  gtk_widget_class_bind_template_child(widget_class, AyGamesDialog, names);
  gtk_widget_class_bind_template_callback(widget_class, activated_cb);
}

static void ay_games_dialog_init(AyGamesDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

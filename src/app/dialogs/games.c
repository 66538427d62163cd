#include "app/dialogs/dialog.h"

enum {
  WIDTH = 560,
  HEIGHT = 560
};

typedef struct {
  GPtrArray *documents;
  void (*chosen)(GtkWindow *parent, AyRecord *document);
} Games;

static void free_games(gpointer data) {
  g_ptr_array_unref(((Games *)data)->documents);
  g_free(data);
}

static void activated_cb(GtkWidget *list, guint index, Games *self) {
  GtkWindow *dialog = GTK_WINDOW(gtk_widget_get_root(list));
  self->chosen(gtk_window_get_transient_for(dialog), ay_record_copy(self->documents->pdata[index]));
  gtk_window_close(dialog);
}

void ay_show_games(GtkWindow *parent, GPtrArray *documents,
                   void (*chosen)(GtkWindow *parent, AyRecord *document)) {
  Games *self = g_new(Games, 1);
  *self = (Games){g_ptr_array_ref(documents), chosen};
  AyDialog *dialog = ay_dialog_new(parent, _("Choose a Game"), WIDTH, HEIGHT, self, free_games);
  GtkStringList *names = gtk_string_list_new(NULL);
  for (guint i = 0; i < documents->len; i++) {
    const char *title = ((const AyRecord *)documents->pdata[i])->tree->title;
    gtk_string_list_take(names, g_strdup_printf("%u. %s", i + 1, title ? title : _("Untitled")));
  }
  GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(names))),
                                      ay_text_factory_new());
  gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(list), TRUE);
  gtk_widget_add_css_class(list, "rich-list");
  g_signal_connect(list, "activate", G_CALLBACK(activated_cb), self);
  ay_dialog_add(dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "vexpand", TRUE,
                                     "hscrollbar-policy", GTK_POLICY_NEVER, "has-frame", TRUE, NULL));
  gtk_window_present(GTK_WINDOW(dialog));
}

/* Stands in for a file manager: a small window from which the given files can be dragged. */
#include <gtk/gtk.h>

/* The title tells the test when the last drag is over, since GTK cannot take a second one before that. */
static void began_cb(GtkWindow *window) {
  gtk_window_set_title(window, "Dragging");
}

static void ended_cb(GtkWindow *window) {
  gtk_window_set_title(window, "Drag source");
}

int main(int argc, char **argv) {
  gtk_init();
  g_autoslist(GFile) files = NULL;
  for (int i = argc - 1; i > 0; i--)
    files = g_slist_prepend(files, g_file_new_for_commandline_arg(argv[i]));
  g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(GDK_TYPE_FILE_LIST, files);
  GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "title", "Drag source", "decorated", FALSE, NULL);
  GtkEventController *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL);
  g_signal_connect_swapped(source, "drag-begin", G_CALLBACK(began_cb), window);
  g_signal_connect_swapped(source, "drag-end", G_CALLBACK(ended_cb), window);
  gtk_widget_add_controller(window, source);
  gtk_window_present(GTK_WINDOW(window));
  for (;;)
    g_main_context_iteration(NULL, TRUE);
}

/* Runs one of the window's benchmarks: "frames" or "explanations", perhaps with the start of a link;
 * "stalls"; "memory", perhaps with a number of games; or "document", with a file. */
#include "bench/window.h"

#include "app/application.h"
#include "app/compat/compat.h"
#include "core/link.h"
#include "puzzles/registry.h"

#include <stdio.h>

enum {
  GAMES = 4000
};

static void note_cb(gpointer flag) {
  *(gboolean *)flag = TRUE;
}

void bench_run_for(guint milliseconds) {
  gboolean over = FALSE;
  g_timeout_add_once(milliseconds, note_cb, &over);
  while (!over)
    g_main_context_iteration(NULL, TRUE);
}

GtkWidget *bench_find(GtkWidget *widget, GType type) {
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = bench_find(child, type);
  return found;
}

void bench_open(const Bench *self, const char *path, AyShow show) {
  g_autofree char *link = g_strconcat(AY_LINK_SCHEME, path, NULL);
  g_autoptr(AyPosition) position = ay_link_parse(link, ay_registry_find, NULL);
  /* A lesson's document is never kept, so the games do not pile up as work. */
  g_autoptr(AyDocument) document = ay_game_document_new(ay_record_new(position), AY_ORIGIN_LESSON, NULL);
  ay_workspace_show(self->workspace, document);
  ay_view_set_show(bench_view(self), show);
}

int main(int argc, char **argv) {
  ay_compat_init();
  g_autoptr(GApplication) application = ay_application_new();
  g_application_register(application, NULL, NULL);
  g_application_activate(application);
  setvbuf(stdout, NULL, _IOLBF, 0);
  Bench bench = {gtk_application_get_windows(GTK_APPLICATION(application))->data};
  g_object_get(bench.window, "workspace", &bench.workspace, NULL);
  bench.canvas = AY_CANVAS(bench_find(GTK_WIDGET(bench.window), AY_TYPE_CANVAS));
  gtk_window_set_default_size(bench.window, WIDTH, HEIGHT);
  bench_run_for(500);
  if (g_strcmp0(argv[1], "stalls") == 0)
    bench_stalls(&bench);
  else if (g_strcmp0(argv[1], "explanations") == 0)
    bench_explanations(&bench, argc > 2 ? argv[2] : "");
  else if (g_strcmp0(argv[1], "memory") == 0)
    bench_memory(&bench, argc > 2 ? MAX(8, (int)g_ascii_strtoll(argv[2], NULL, 10)) : GAMES);
  else if (g_strcmp0(argv[1], "document") == 0 && argc > 2)
    bench_document(&bench, argv[2]);
  else
    bench_frames(&bench, argc > 2 ? argv[2] : "");
  return 0;
}

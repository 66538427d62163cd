#include "app/widgets/yielding.h"

static GtkSizeRequestMode request_mode(GtkWidget *holder) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *holder, GtkOrientation orientation, int for_size, int *least, int *natural,
                    int *least_baseline, int *natural_baseline) {
  GtkWidget *child = gtk_widget_get_first_child(holder);
  int least_width = 0;
  gtk_widget_measure(child, orientation, -1, least, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size < 0)
    return;
  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure(child, orientation, MAX(for_size, least_width), NULL, natural, NULL, NULL);
  *natural = MAX(*natural, *least);
}

static void allocate(GtkWidget *holder, int width, int height, int baseline) {
  GtkWidget *child = gtk_widget_get_first_child(holder);
  int needed = 0;
  gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &needed, NULL, NULL, NULL);
  gtk_widget_allocate(child, width, MAX(height, needed), -1, NULL);
}

void ay_make_yielding(GtkWidget *holder) {
  gtk_widget_set_layout_manager(holder, gtk_custom_layout_new(request_mode, measure, allocate));
}

#include "app/widgets/yielding.h"

static GtkSizeRequestMode request_mode(GtkWidget *holder) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int least_width_of(GtkWidget *child) {
  int least = 0;
  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  return least;
}

static void measure(GtkWidget *holder, GtkOrientation orientation, int for_size, int *least, int *natural,
                    int *least_baseline, int *natural_baseline) {
  GtkWidget *child = gtk_widget_get_first_child(holder);
  gtk_widget_measure(child, orientation, -1, least, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size < 0)
    return;
  gtk_widget_measure(child, orientation, MAX(for_size, least_width_of(child)), NULL, natural, NULL, NULL);
  *natural = MAX(*natural, *least);
}

void ay_allocate_yielding(GtkWidget *holder, int width, int height, int baseline) {
  GtkWidget *child = gtk_widget_get_first_child(holder);
  int least_height = 0;
  width = MAX(width, least_width_of(child));
  gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &least_height, NULL, NULL, NULL);
  gtk_widget_allocate(child, width, MAX(height, least_height), -1, NULL);
}

void ay_make_yielding(GtkWidget *holder) {
  gtk_widget_set_layout_manager(holder, gtk_custom_layout_new(request_mode, measure, ay_allocate_yielding));
}

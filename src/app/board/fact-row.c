#include "app/board/fact-row.h"

#include "app/widgets/paragraph.h"

#define SENTENCE_SHARE 0.6 /* of the row's width: what is longer starts under its label */

enum {
  GAP = 12
};

struct _AyFactRow {
  GtkWidget parent_instance;
  GtkWidget *label, *figure;
};

G_DEFINE_FINAL_TYPE(AyFactRow, ay_fact_row, GTK_TYPE_WIDGET)

void ay_fact_row_show(AyFactRow *self, const char *label, const char *figure) {
  ay_paragraph_set_text(self->label, label);
  ay_paragraph_set_text(self->figure, figure);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

/* The size of a part in a row of this width. */
static GtkAllocation fit(GtkWidget *part, int width) {
  GtkAllocation box = {0};
  int least = 0;
  gtk_widget_measure(part, GTK_ORIENTATION_HORIZONTAL, -1, &least, &box.width, NULL, NULL);
  box.width = MAX(least, MIN(box.width, width));
  gtk_widget_measure(part, GTK_ORIENTATION_VERTICAL, box.width, &box.height, NULL, NULL, NULL);
  return box;
}

static void place(AyFactRow *self, int width, GtkAllocation *label, GtkAllocation *figure) {
  const gboolean from_the_right = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
  *label = fit(self->label, width);
  *figure = fit(self->figure, width);
  figure->y = label->width + GAP + figure->width > width ? label->height : 0;
  const gboolean is_sentence = figure->y > 0 && figure->width > SENTENCE_SHARE * width;
  label->x = from_the_right ? width - label->width : 0;
  figure->x = from_the_right == is_sentence ? width - figure->width : 0;
}

static GtkSizeRequestMode request_mode(GtkWidget *row) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *row, GtkOrientation orientation, int for_size, int *least, int *natural,
                    int *least_baseline, int *natural_baseline) {
  AyFactRow *self = AY_FACT_ROW(row);
  GtkAllocation label, figure;
  place(self, orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0 ? for_size : G_MAXSHORT, &label,
        &figure);
  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *least = *natural = MAX(label.height, figure.y + figure.height);
    return;
  }
  *least = MAX(fit(self->label, 0).width, fit(self->figure, 0).width);
  *natural = label.width + GAP + figure.width;
}

static void allocate(GtkWidget *row, int width, int height, int baseline) {
  AyFactRow *self = AY_FACT_ROW(row);
  GtkAllocation label, figure;
  place(self, width, &label, &figure);
  gtk_widget_size_allocate(self->label, &label, -1);
  gtk_widget_size_allocate(self->figure, &figure, -1);
}

static void ay_fact_row_dispose(GObject *object) {
  gtk_widget_dispose_template(GTK_WIDGET(object), AY_TYPE_FACT_ROW);
  G_OBJECT_CLASS(ay_fact_row_parent_class)->dispose(object);
}

static void ay_fact_row_class_init(AyFactRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_fact_row_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/fact-row.ui");
  gtk_widget_class_bind_template_child(widget_class, AyFactRow, label);
  gtk_widget_class_bind_template_child(widget_class, AyFactRow, figure);
}

static void ay_fact_row_init(AyFactRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_layout_manager(GTK_WIDGET(self), gtk_custom_layout_new(request_mode, measure, allocate));
}

#include "app/compat/wrap-box.h"

enum {
  GAP = 6
};

struct _AyWrapBox {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(AyWrapBox, ay_wrap_box, GTK_TYPE_WIDGET)

void ay_remove_children(gpointer container) {
  for (GtkWidget *child; (child = gtk_widget_get_first_child(container));) {
    if (GTK_IS_LIST_BOX(container))
      gtk_list_box_remove(container, child);
    else
      gtk_widget_unparent(child);
  }
}

#if ADW_CHECK_VERSION(1, 7, 0)
static void choose_layout(GtkWidgetClass *widget_class) {
  gtk_widget_class_set_layout_manager_type(widget_class, ADW_TYPE_WRAP_LAYOUT);
}

static void ay_wrap_box_init(AyWrapBox *self) {
  g_object_set(gtk_widget_get_layout_manager(GTK_WIDGET(self)), "child-spacing", GAP, "line-spacing", GAP,
               "align", 0.5, NULL);
}
#else
static GtkWidget *visible_from(GtkWidget *child) {
  while (child && !gtk_widget_should_layout(child))
    child = gtk_widget_get_next_sibling(child);
  return child;
}

static int child_width(GtkWidget *child, int room) {
  int least = 0, natural = 0;
  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return MAX(least, MIN(natural, room));
}

/* Returns the height that the rows take. */
static int flow(GtkWidget *widget, int width, gboolean place) {
  int y = 0;
  for (GtkWidget *first = visible_from(gtk_widget_get_first_child(widget)), *end; first; first = end) {
    int used = -GAP, height = 0;
    for (end = first; end && (end == first || used + GAP + child_width(end, width) <= width);
         end = visible_from(gtk_widget_get_next_sibling(end))) {
      int natural = 0;
      gtk_widget_measure(end, GTK_ORIENTATION_VERTICAL, child_width(end, width), NULL, &natural, NULL, NULL);
      used += GAP + child_width(end, width);
      height = MAX(height, natural);
    }
    int x = (width - used) / 2;
    for (GtkWidget *child = first; place && child != end;
         child = visible_from(gtk_widget_get_next_sibling(child))) {
      const int own = child_width(child, width);
      gtk_widget_size_allocate(
          child,
          &(GtkAllocation){gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL ? width - x - own : x, y, own,
                           height},
          -1);
      x += own + GAP;
    }
    y += height + GAP;
  }
  return MAX(0, y - GAP);
}

static GtkSizeRequestMode wrap_mode(GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void wrap_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                         int *natural, int *least_baseline, int *natural_baseline) {
  *least = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? flow(widget, for_size < 0 ? G_MAXSHORT : for_size, FALSE) : 0;
  for (GtkWidget *child = gtk_widget_get_first_child(widget);
       orientation == GTK_ORIENTATION_HORIZONTAL && child; child = gtk_widget_get_next_sibling(child)) {
    *least = MAX(*least, child_width(child, 0));
    *natural += child_width(child, G_MAXSHORT) + GAP;
  }
}

static void wrap_allocate(GtkWidget *widget, int width, int height, int baseline) {
  flow(widget, width, TRUE);
}

static void choose_layout(GtkWidgetClass *widget_class) {
  widget_class->get_request_mode = wrap_mode;
  widget_class->measure = wrap_measure;
  widget_class->size_allocate = wrap_allocate;
}

static void ay_wrap_box_init(AyWrapBox *self) {
}
#endif

static void ay_wrap_box_dispose(GObject *object) {
  ay_remove_children(object);
  G_OBJECT_CLASS(ay_wrap_box_parent_class)->dispose(object);
}

static void ay_wrap_box_class_init(AyWrapBoxClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_wrap_box_dispose;
  choose_layout(GTK_WIDGET_CLASS(klass));
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

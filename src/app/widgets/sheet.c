#include "app/widgets/sheet.h"

#include "app/compat/wrap-box.h"

#define WORDS_SHARE 0.44 /* of the width of a split sheet */
#define STEP_SHARE 0.1   /* of the height, for an arrow key or the scrollbar */
#define PAGE_SHARE 0.9

enum {
  AIR = 6 /* round what is scrolled to, so that a focus ring is seen whole */
};

struct _AySheet {
  GtkWidget parent_instance;
  GtkAdjustment *across, *down; /* nothing scrolls across, but a scrolled window hands over both */
  GPtrArray *pinned;
  GPtrArray *news; /* kept in view as the layout changes, until the person scrolls or presses a key */
  GtkEventController *events; /* the window's, since Tab may come from outside */
  gboolean was_news_shown, is_split, has_new_focus, is_pressed;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(AySheet, ay_sheet, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

typedef enum {
  COLUMN_SCROLLING,
  COLUMN_PINNED
} Column;

typedef struct {
  double top, bottom;
} Span;

static gboolean is_in(const AySheet *self, GtkWidget *child, Column column) {
  const gboolean is_pinned = self->is_split && g_ptr_array_find(self->pinned, child, NULL);
  return gtk_widget_should_layout(child) && is_pinned == (column == COLUMN_PINNED);
}

static int least_width_of(GtkWidget *child) {
  int least = 0;
  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  return least;
}

static int height_of(GtkWidget *child, int width) {
  int natural = 0;
  gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, MAX(width, least_width_of(child)), NULL, &natural, NULL,
                     NULL);
  return natural;
}

static int column_width(const AySheet *self, Column column, int width) {
  const int scrolling = self->is_split ? (int)(WORDS_SHARE * width) : width;
  return column == COLUMN_SCROLLING ? scrolling : width - scrolling;
}

static int column_height(AySheet *self, Column column, int width) {
  int height = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self)); child;
       child = gtk_widget_get_next_sibling(child))
    if (is_in(self, child, column))
      height += height_of(child, column_width(self, column, width));
  return height;
}

static void place_column(AySheet *self, Column column, int width, int height) {
  const gboolean is_right_to_left = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
  const int own_width = column_width(self, column, width);
  const int x = (column == COLUMN_PINNED) == is_right_to_left ? width - own_width : 0;
  int y = column == COLUMN_PINNED ? 0 : -(int)gtk_adjustment_get_value(self->down);
  int spare = MAX(0, height - column_height(self, column, width));
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self)); child;
       child = gtk_widget_get_next_sibling(child)) {
    if (!is_in(self, child, column))
      continue;
    GtkAllocation place = {x, y, MAX(own_width, least_width_of(child)), height_of(child, own_width)};
    if (gtk_widget_compute_expand(child, GTK_ORIENTATION_VERTICAL)) {
      place.height += spare;
      spare = 0;
    }
    gtk_widget_size_allocate(child, &place, -1);
    y += place.height;
  }
}

/* Widens the span by a widget, if that is one which scrolls. It counts from the top of the column. */
static void include(AySheet *self, GtkWidget *widget, Span *span) {
  GtkWidget *child = widget;
  while (child && gtk_widget_get_parent(child) != GTK_WIDGET(self))
    child = gtk_widget_get_parent(child);
  graphene_rect_t bounds;
  if (!child || !is_in(self, child, COLUMN_SCROLLING) || !gtk_widget_is_visible(widget) ||
      !gtk_widget_compute_bounds(widget, GTK_WIDGET(self), &bounds))
    return;
  const double top = (double)bounds.origin.y + floor(gtk_adjustment_get_value(self->down));
  span->top = MIN(span->top, top - AIR);
  span->bottom = MAX(span->bottom, top + (double)bounds.size.height + AIR);
}

/* News comes before the focus, which moves by itself when the board changes or a question appears. */
static void scroll_to_what_matters(AySheet *self, int height) {
  Span span = {G_MAXINT, -G_MAXINT};
  for (guint i = 0; i < self->news->len; i++)
    include(self, self->news->pdata[i], &span);
  if (span.top < span.bottom) {
    gtk_adjustment_set_value(self->down, MIN(span.top, span.bottom - height));
  } else if (self->has_new_focus) {
    include(self, gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self))), &span);
    if (span.top < span.bottom)
      gtk_adjustment_clamp_page(self->down, span.top, span.bottom);
  }
  self->was_news_shown = TRUE;
  self->has_new_focus = FALSE;
}

static void forget_shown_news(AySheet *self) {
  if (self->was_news_shown)
    g_ptr_array_set_size(self->news, 0);
}

static void scrolled_cb(AySheet *self) {
  forget_shown_news(self);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void ay_sheet_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  AySheet *self = AY_SHEET(widget);
  g_signal_handlers_block_by_func(self->down, scrolled_cb, self);
  gtk_adjustment_configure(self->across, 0, 0, width, 0, 0, width);
  gtk_adjustment_configure(self->down, gtk_adjustment_get_value(self->down), 0,
                           MAX(height, column_height(self, COLUMN_SCROLLING, width)), STEP_SHARE * height,
                           PAGE_SHARE * height, height);
  place_column(self, COLUMN_PINNED, width, height);
  place_column(self, COLUMN_SCROLLING, width, height);
  const double before = gtk_adjustment_get_value(self->down);
  scroll_to_what_matters(self, height);
  if (gtk_adjustment_get_value(self->down) != before)
    place_column(self, COLUMN_SCROLLING, width, height);
  g_signal_handlers_unblock_by_func(self->down, scrolled_cb, self);
}

static GtkSizeRequestMode ay_sheet_get_request_mode(GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The scrolled window decides on its scrollbar by the height for a width, and has no use for any other. */
static void ay_sheet_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                             int *natural, int *least_baseline, int *natural_baseline) {
  *least = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
      *least = MAX(*least, least_width_of(child));
  } else if (for_size >= 0) {
    *least = column_height(AY_SHEET(widget), COLUMN_SCROLLING, for_size);
  }
  *natural = *least;
}

/* Tab goes from child to child. By their places it would zigzag between the columns. */
static gboolean ay_sheet_focus(GtkWidget *widget, GtkDirectionType direction) {
  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS(ay_sheet_parent_class)->focus(widget, direction);
  const gboolean onwards = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child(widget);
  if (!child)
    child = onwards ? gtk_widget_get_first_child(widget) : gtk_widget_get_last_child(widget);
  while (child && !gtk_widget_child_focus(child, direction))
    child = onwards ? gtk_widget_get_next_sibling(child) : gtk_widget_get_prev_sibling(child);
  return child != NULL;
}

/* What is being clicked must not slip away from under the pointer. */
static void focus_moved_cb(AySheet *self) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  const gboolean overflows = gtk_adjustment_get_upper(self->down) > gtk_adjustment_get_page_size(self->down);
  if (!focus || self->is_pressed || !overflows || !gtk_widget_is_ancestor(focus, GTK_WIDGET(self)))
    return;
  self->has_new_focus = TRUE;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static gboolean event_cb(AySheet *self, GdkEvent *event) {
  const GdkEventType type = gdk_event_get_event_type(event);
  self->is_pressed = type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN;
  if (type == GDK_KEY_PRESS)
    forget_shown_news(self);
  return GDK_EVENT_PROPAGATE;
}

static void ay_sheet_root(GtkWidget *widget) {
  AySheet *self = AY_SHEET(widget);
  GTK_WIDGET_CLASS(ay_sheet_parent_class)->root(widget);
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));
  g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(focus_moved_cb), self);
  self->events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(self->events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(self->events, "event", G_CALLBACK(event_cb), self);
  gtk_widget_add_controller(window, self->events);
}

static void ay_sheet_unroot(GtkWidget *widget) {
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));
  g_signal_handlers_disconnect_by_func(window, focus_moved_cb, widget);
  gtk_widget_remove_controller(window, g_steal_pointer(&AY_SHEET(widget)->events));
  GTK_WIDGET_CLASS(ay_sheet_parent_class)->unroot(widget);
}

void ay_sheet_set_split(AySheet *self, gboolean is_split) {
  g_return_if_fail(AY_IS_SHEET(self));
  if (self->is_split == is_split)
    return;
  self->is_split = is_split;
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

void ay_sheet_pin(AySheet *self, GtkWidget *child) {
  g_return_if_fail(gtk_widget_get_parent(child) == GTK_WIDGET(self));
  g_ptr_array_add(self->pinned, child);
}

void ay_sheet_bring_into_view(GtkWidget *news) {
  AySheet *self = AY_SHEET(gtk_widget_get_ancestor(news, AY_TYPE_SHEET));
  if (!self)
    return;
  forget_shown_news(self);
  self->was_news_shown = FALSE;
  if (!g_ptr_array_find(self->news, news, NULL))
    g_ptr_array_add(self->news, g_object_ref(news));
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void adopt(AySheet *self, GtkAdjustment **place, GtkAdjustment *adjustment) {
  GtkAdjustment *old = *place;
  *place = g_object_ref_sink(adjustment ? adjustment : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
  if (old) {
    g_signal_handlers_disconnect_by_data(old, self);
    g_object_unref(old);
  }
  g_signal_connect_object(*place, "value-changed", G_CALLBACK(scrolled_cb), self, G_CONNECT_SWAPPED);
}

static void ay_sheet_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  AySheet *self = AY_SHEET(object);
  if (id == PROP_HADJUSTMENT)
    adopt(self, &self->across, g_value_get_object(value));
  else if (id == PROP_VADJUSTMENT)
    adopt(self, &self->down, g_value_get_object(value));
}

static void ay_sheet_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  if (id == PROP_HADJUSTMENT)
    g_value_set_object(value, AY_SHEET(object)->across);
  else if (id == PROP_VADJUSTMENT)
    g_value_set_object(value, AY_SHEET(object)->down);
  else
    g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void ay_sheet_dispose(GObject *object) {
  g_ptr_array_set_size(AY_SHEET(object)->news, 0);
  ay_remove_children(object);
  G_OBJECT_CLASS(ay_sheet_parent_class)->dispose(object);
}

static void ay_sheet_finalize(GObject *object) {
  AySheet *self = AY_SHEET(object);
  g_clear_object(&self->across);
  g_clear_object(&self->down);
  g_ptr_array_unref(self->pinned);
  g_ptr_array_unref(self->news);
  G_OBJECT_CLASS(ay_sheet_parent_class)->finalize(object);
}

static void ay_sheet_class_init(AySheetClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  object_class->set_property = ay_sheet_set_property;
  object_class->get_property = ay_sheet_get_property;
  object_class->dispose = ay_sheet_dispose;
  object_class->finalize = ay_sheet_finalize;
  widget_class->get_request_mode = ay_sheet_get_request_mode;
  widget_class->measure = ay_sheet_measure;
  widget_class->size_allocate = ay_sheet_size_allocate;
  widget_class->focus = ay_sheet_focus;
  widget_class->root = ay_sheet_root;
  widget_class->unroot = ay_sheet_unroot;
  g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void ay_sheet_init(AySheet *self) {
  self->pinned = g_ptr_array_new();
  self->news = g_ptr_array_new_with_free_func(g_object_unref);
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

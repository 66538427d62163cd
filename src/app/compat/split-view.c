#include "app/compat/split-view.h"

#include "session/properties.h"

struct _AySplitView {
  AdwBin parent_instance;
  GtkWidget *split, *sidebar;
  int threshold, sidebar_width;
  guint notify_id;
};

G_DEFINE_FINAL_TYPE(AySplitView, ay_split_view, ADW_TYPE_BIN)

enum {
  PROP_COLLAPSED = 1,
  PROP_SHOW_SIDEBAR,
  PROP_CONTENT,
  PROP_SIDEBAR,
  PROP_AT_END,
  PROP_THRESHOLD,
  PROP_SIDEBAR_WIDTH,
  PROP_COUNT
};

static GParamSpec *properties[PROP_COUNT];

/* The split view's holder asks for no width. A window that is tiled in one step is too narrow for a moment,
 * until the sidebar has folded. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
                    int *least_baseline, int *natural_baseline) {
  *least = *natural = 0;
}

/* The child gets what it needs, and overflows. */
static void allocate(GtkWidget *holder, int width, int height, int baseline) {
  GtkWidget *child = gtk_widget_get_first_child(holder);
  int least_width = 0, least_height = 0;
  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  width = MAX(width, least_width);
  gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &least_height, NULL, NULL, NULL);
  gtk_widget_allocate(child, width, MAX(height, least_height), -1, NULL);
}

#if ADW_CHECK_VERSION(1, 4, 0)
/* What libadwaita's widget calls our properties. */
static const char *const names[] = {NULL,      "collapsed", "show-sidebar",
                                    "content", "sidebar",   "sidebar-position"};

#define MOST_SIDEBAR_SHARE 0.9

enum {
  LEAST_SIDE = 300
};

static void build(AySplitView *self) {
  self->split = adw_overlay_split_view_new();
  GtkWidget *holder = g_object_new(ADW_TYPE_BIN, "child", self->split, NULL);
  gtk_widget_set_layout_manager(holder, gtk_custom_layout_new(NULL, measure, allocate));
  adw_bin_set_child(ADW_BIN(self), g_object_new(ADW_TYPE_BREAKPOINT_BIN, "child", holder, "width-request",
                                                LEAST_SIDE, "height-request", LEAST_SIDE, NULL));
}

/* A least width would count while the sidebar is folded too, and with large text exceed a small window. */
static void place_sidebar(AySplitView *self) {
  g_object_set(self->split, "sidebar", self->sidebar, "min-sidebar-width", 0.0, "sidebar-width-fraction",
               MOST_SIDEBAR_SHARE, "max-sidebar-width", (double)self->sidebar_width, NULL);
}

static void set_threshold(AySplitView *self) {
  AdwBreakpoint *narrow = adw_breakpoint_new(adw_breakpoint_condition_new_length(
      ADW_BREAKPOINT_CONDITION_MAX_WIDTH, self->threshold - 1, ADW_LENGTH_UNIT_SP));
  adw_breakpoint_add_setters(narrow, G_OBJECT(self->split), "collapsed", TRUE, NULL);
  adw_breakpoint_bin_add_breakpoint(ADW_BREAKPOINT_BIN(adw_bin_get_child(ADW_BIN(self))), narrow);
}
#else
static const char *const names[] = {NULL, "folded", "reveal-flap", "content", "flap", "flap-position"};

#define USUAL_DPI (96.0 * 1024)

/* By itself a flap folds only when its parts no longer fit, which leaves the scene far too small. */
static void resized_cb(AySplitView *self, GParamSpec *property, GdkSurface *surface) {
  int dpi = 0;
  g_object_get(gtk_widget_get_settings(self->split), "gtk-xft-dpi", &dpi, NULL);
  const int width = gdk_surface_get_width(surface);
  const double text_scale = MAX(1, dpi / USUAL_DPI);
  const gboolean narrow = width > 1 && width < self->threshold * text_scale;
  /* The sidebar grows with the text, as far as the window lets it. */
  const int sidebar = MAX(self->sidebar_width, MIN((int)(self->sidebar_width * text_scale), width / 2));
  gtk_widget_set_size_request(self->sidebar, sidebar, -1);
  g_object_set(adw_flap_get_flap(ADW_FLAP(self->split)), "maximum-size", sidebar, "tightening-threshold",
               sidebar, NULL);
  adw_flap_set_fold_policy(ADW_FLAP(self->split),
                           narrow ? ADW_FLAP_FOLD_POLICY_ALWAYS : ADW_FLAP_FOLD_POLICY_AUTO);
}

static void realized_cb(AySplitView *self) {
  GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(self->split));
  g_signal_connect_object(surface, "notify::width", G_CALLBACK(resized_cb), self, G_CONNECT_SWAPPED);
  resized_cb(self, NULL, surface);
}

static void build(AySplitView *self) {
  gtk_widget_set_layout_manager(GTK_WIDGET(self), gtk_custom_layout_new(NULL, measure, allocate));
  self->split = g_object_new(ADW_TYPE_FLAP, "fold-threshold-policy", ADW_FOLD_THRESHOLD_POLICY_MINIMUM,
                             "fold-duration", 0, "swipe-to-open", FALSE, NULL);
  adw_bin_set_child(ADW_BIN(self), self->split);
  g_signal_connect(self, "realize", G_CALLBACK(realized_cb), NULL);
}

/* A flap gives its sidebar the natural width, which long labels would make large. */
static void place_sidebar(AySplitView *self) {
  if (!self->sidebar || !self->sidebar_width)
    return;
  gtk_widget_set_size_request(self->sidebar, self->sidebar_width, -1);
  g_object_set(self->split, "flap",
               g_object_new(ADW_TYPE_CLAMP, "child", self->sidebar, "maximum-size", self->sidebar_width,
                            "tightening-threshold", self->sidebar_width, "hexpand", FALSE, NULL),
               NULL);
}

static void set_threshold(AySplitView *self) {
}
#endif

gboolean ay_split_view_is_collapsed(AySplitView *self) {
  gboolean collapsed = FALSE;
  g_object_get(self, "collapsed", &collapsed, NULL);
  return collapsed;
}

gboolean ay_split_view_shows_sidebar(AySplitView *self) {
  gboolean shows = FALSE;
  g_object_get(self, "show-sidebar", &shows, NULL);
  return shows;
}

void ay_split_view_uncover(AySplitView *self) {
  if (ay_split_view_is_collapsed(self))
    g_object_set(self, "show-sidebar", FALSE, NULL);
}

static gboolean notify_cb(gpointer data) {
  AySplitView *self = data;
  self->notify_id = 0;
  /* GTK 4.8 goes on listing a sidebar for screen readers if it folds before it was ever on the screen. */
  gtk_accessible_update_state(GTK_ACCESSIBLE(self->sidebar), GTK_ACCESSIBLE_STATE_HIDDEN,
                              !ay_split_view_shows_sidebar(self), -1);
  g_object_notify_by_pspec(data, properties[PROP_COLLAPSED]);
  g_object_notify_by_pspec(data, properties[PROP_SHOW_SIDEBAR]);
  return G_SOURCE_REMOVE;
}

/* A flap folds while it is being laid out, when other widgets must not change. */
static void split_changed_cb(AySplitView *self, GParamSpec *property) {
  if (!self->notify_id && (g_str_equal(property->name, names[PROP_COLLAPSED]) ||
                           g_str_equal(property->name, names[PROP_SHOW_SIDEBAR])))
    self->notify_id = g_idle_add_full(G_PRIORITY_DEFAULT, notify_cb, self, NULL);
}

static void ay_split_view_dispose(GObject *object) {
  G_OBJECT_CLASS(ay_split_view_parent_class)->dispose(object);
  g_clear_handle_id(&AY_SPLIT_VIEW(object)->notify_id, g_source_remove);
}

static void ay_split_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_object_get_property(G_OBJECT(AY_SPLIT_VIEW(object)->split), names[id], value);
}

static void ay_split_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  AySplitView *self = AY_SPLIT_VIEW(object);
  if (id == PROP_THRESHOLD) {
    self->threshold = g_value_get_int(value);
    set_threshold(self);
  } else if (id == PROP_SIDEBAR_WIDTH) {
    self->sidebar_width = g_value_get_int(value);
    place_sidebar(self);
  } else if (id == PROP_SIDEBAR) {
    self->sidebar = g_value_get_object(value);
    place_sidebar(self);
  } else if (id == PROP_AT_END) {
    g_object_set(self->split, names[id], g_value_get_boolean(value) ? GTK_PACK_END : GTK_PACK_START, NULL);
  } else {
    g_object_set_property(G_OBJECT(self->split), names[id], value);
  }
}

static void ay_split_view_class_init(AySplitViewClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->dispose = ay_split_view_dispose;
  object_class->get_property = ay_split_view_get_property;
  object_class->set_property = ay_split_view_set_property;
  properties[PROP_COLLAPSED] = ay_flag_property("collapsed", AY_READABLE);
  properties[PROP_SHOW_SIDEBAR] = ay_flag_property("show-sidebar", AY_WRITABLE);
  properties[PROP_CONTENT] = ay_object_property("content", GTK_TYPE_WIDGET, G_PARAM_WRITABLE);
  properties[PROP_SIDEBAR] = ay_object_property("sidebar", GTK_TYPE_WIDGET, G_PARAM_WRITABLE);
  properties[PROP_AT_END] = ay_flag_property("at-end", G_PARAM_WRITABLE);
  properties[PROP_THRESHOLD] = g_param_spec_int("threshold", NULL, NULL, 0, G_MAXSHORT, 0, G_PARAM_WRITABLE);
  properties[PROP_SIDEBAR_WIDTH] =
      g_param_spec_int("sidebar-width", NULL, NULL, 0, G_MAXSHORT, 0, G_PARAM_WRITABLE);
  g_object_class_install_properties(object_class, PROP_COUNT, properties);
}

static void ay_split_view_init(AySplitView *self) {
  build(self);
  g_signal_connect_object(self->split, "notify", G_CALLBACK(split_changed_cb), self, G_CONNECT_SWAPPED);
}

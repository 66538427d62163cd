#include "app/style.h"

#include "app/compat/compat.h"

#define LEAST_TEXT 11.0
#define USUAL_DPI (96.0 * 1024)
/* For the back row: this many pixels on a screen of 1440 by 1080, and in step with it on others. */
#define PRESENTED_TEXT 24.0
#define LEAST_PRESENTED_TEXT 14.0
#define LINES_ON_SCREEN 30 /* of the words round the scene */
#define LEAST_LINES_IN_SCENE 23
#define ZOOM_STEP 1.1

enum {
  MOST_ZOOM = 5
};

static GtkCssProvider *colours;
static double presented_text = PRESENTED_TEXT, presented_words = PRESENTED_TEXT;
static int zoom; /* in steps */

AyPalette ay_style_palette(void) {
  AdwStyleManager *manager = adw_style_manager_get_default();
  if (adw_style_manager_get_high_contrast(manager))
    return adw_style_manager_get_dark(manager) ? AY_PALETTE_DARK_CONTRAST : AY_PALETTE_LIGHT_CONTRAST;
  return adw_style_manager_get_dark(manager) ? AY_PALETTE_DARK : AY_PALETTE_LIGHT;
}

static void write_colours(void) {
  g_autoptr(GString) css = g_string_new(NULL);
  for (const AyRoleName *named = ay_role_names; named->name; named++) {
    const AyColour colour = ay_palette_colour(ay_style_palette(), named->role);
    g_string_append_printf(css, "@define-color ay_%s rgb(%ld,%ld,%ld);\n", named->name,
                           lround(255 * colour.red), lround(255 * colour.green), lround(255 * colour.blue));
  }
  g_string_append_printf(css, "window.present { font-size: %.0fpx; }",
                         presented_words * pow(ZOOM_STEP, zoom));
  ay_css_load(colours, css->str);
}

void ay_style_install(void) {
  g_autoptr(GtkCssProvider) sheet = gtk_css_provider_new();
  colours = gtk_css_provider_new();
  write_colours();
  gtk_css_provider_load_from_resource(sheet, "/ui/style.css");
  gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(colours),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(sheet),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_signal_connect(adw_style_manager_get_default(), "notify::dark", write_colours, NULL);
  g_signal_connect(adw_style_manager_get_default(), "notify::high-contrast", write_colours, NULL);
}

void ay_style_fit_presenter(int width, int height) {
  const double size = MAX(LEAST_PRESENTED_TEXT, ceil(PRESENTED_TEXT * MIN(width / 1440.0, height / 1080.0)));
  const double words = MAX(size, ceil((double)MIN(width, height) / LINES_ON_SCREEN));
  if (size == presented_text && words == presented_words)
    return;
  presented_text = size;
  presented_words = words;
  write_colours();
}

void ay_style_zoom_presenter(int steps) {
  zoom = CLAMP(zoom + steps, -MOST_ZOOM, MOST_ZOOM);
  write_colours();
}

static gboolean is_presented(GtkWidget *widget) {
  GtkRoot *root = gtk_widget_get_root(widget);
  return root && gtk_widget_has_css_class(GTK_WIDGET(root), "present");
}

double ay_style_text_scale(GtkWidget *widget) {
  int dpi = 0;
  g_object_get(gtk_widget_get_settings(widget), "gtk-xft-dpi", &dpi, NULL);
  return MAX(1, dpi / USUAL_DPI);
}

AyFrame ay_style_frame(GtkWidget *widget, cairo_t *cr) {
  return (AyFrame){.cr = cr,
                   .area = {0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)},
                   .palette = ay_style_palette(),
                   .min_text =
                       is_presented(widget) ? presented_text : LEAST_TEXT * ay_style_text_scale(widget),
                   .t = 1,
                   .story = 1};
}

/* Text that is too large for its board covers it, and is no easier to read. */
AyFrame ay_style_scene_frame(GtkWidget *widget) {
  AyFrame frame = ay_style_frame(widget, NULL);
  const double fitting = floor(MIN(frame.area.width, frame.area.height) / LEAST_LINES_IN_SCENE);
  if (!is_presented(widget))
    frame.min_text = CLAMP(fitting, LEAST_TEXT, frame.min_text);
  return frame;
}

void ay_style_track(GtkWidget *widget) {
  g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(gtk_widget_queue_draw),
                          widget, G_CONNECT_SWAPPED);
}

void ay_style_set_class(gpointer widget, const char *name, gboolean has) {
  (has ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

void ay_style_mark_side(GtkWidget *widget, int colour) {
  static const char *const classes[] = {
      [AY_SIDE_RED] = "red", [AY_SIDE_BLUE] = "blue", [AY_SIDE_WHITE] = "white", [AY_SIDE_BLACK] = "black"};
  for (int i = 0; i < (int)G_N_ELEMENTS(classes); i++)
    ay_style_set_class(widget, classes[i], i == colour);
}

#include "draw/label.h"

#include "draw/shapes.h"

#include <pango/pangocairo.h>

#define FONT_FAMILY "Cantarell, Adwaita Sans, Sans"
#define SHRINK_STEP 0.92
#define SIZES_PER_PIXEL 2 /* sizes are rounded, so that fonts and layouts can be kept */

enum {
  MAX_KEPT_LAYOUTS = 1500,
  UNLIMITED = -1
};

static PangoContext *new_context(void) {
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);
  return context;
}

static PangoLayout *new_layout(const char *text, const AyLabelStyle *style, int width, int height) {
  static const PangoAlignment alignments[] = {PANGO_ALIGN_CENTER, PANGO_ALIGN_LEFT, PANGO_ALIGN_RIGHT};
  static PangoContext *context;
  if (!context)
    context = new_context();
  PangoLayout *layout = pango_layout_new(context);
  PangoFontDescription *font = pango_font_description_new();
  pango_font_description_set_family_static(font, FONT_FAMILY);
  pango_font_description_set_absolute_size(font, style->size * PANGO_SCALE);
  pango_font_description_set_weight(font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style(font, style->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
  pango_layout_set_text(layout, text, -1);
  pango_layout_set_alignment(layout, alignments[style->align]);
  if (width != UNLIMITED)
    pango_layout_set_width(layout, width * PANGO_SCALE);
  if (height != UNLIMITED) {
    pango_layout_set_height(layout, height * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  }
  return layout;
}

/* Shaping text costs far more than drawing it, so layouts are kept. One is valid until the next call. */
static PangoLayout *get_layout(const char *text, const AyLabelStyle *style, int width, int height) {
  static GHashTable *kept;
  if (!kept)
    kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
  g_autofree char *key = g_strdup_printf("%d %d%d%d %d %d %s", (int)(style->size * SIZES_PER_PIXEL),
                                         style->bold, style->italic, style->align, width, height, text);
  PangoLayout *layout = g_hash_table_lookup(kept, key);
  if (layout)
    return layout;
  if (g_hash_table_size(kept) >= MAX_KEPT_LAYOUTS)
    g_hash_table_remove_all(kept);
  layout = new_layout(text, style, width, height);
  g_hash_table_insert(kept, g_steal_pointer(&key), layout);
  return layout;
}

static AyRect from_pango(PangoRectangle rect) {
  return (AyRect){pango_units_to_double(rect.x), pango_units_to_double(rect.y),
                  pango_units_to_double(rect.width), pango_units_to_double(rect.height)};
}

static AyRect extents_of(PangoLayout *layout) {
  PangoRectangle logical;
  pango_layout_get_extents(layout, NULL, &logical);
  return from_pango(logical);
}

static double least_size(const AyFrame *frame) {
  return MAX(ceil(frame->min_text * SIZES_PER_PIXEL) / SIZES_PER_PIXEL, 1);
}

static double allowed_size(const AyFrame *frame, double size) {
  return MAX(least_size(frame),
             floor((size > 0 ? size : ay_frame_em(frame)) * SIZES_PER_PIXEL) / SIZES_PER_PIXEL);
}

static int wrap_width(double width, const AyLabelStyle *style) {
  return style->wrap ? (int)MAX(width, 1) : UNLIMITED;
}

static double aligned(double start, double spare, AyAlign align) {
  static const double shares[] = {[AY_ALIGN_CENTRE] = 0.5, [AY_ALIGN_START] = 0, [AY_ALIGN_END] = 1};
  return start + spare * shares[align];
}

static void list_label(const AyFrame *frame, PangoLayout *layout, AyPoint origin, double size) {
  PangoRectangle ink;
  pango_layout_get_extents(layout, &ink, NULL);
  AyDrawnLabel label = {from_pango(ink), size, pango_layout_is_ellipsized(layout)};
  label.ink.x += origin.x;
  label.ink.y += origin.y;
  cairo_user_to_device(frame->cr, &label.ink.x, &label.ink.y);
  cairo_user_to_device_distance(frame->cr, &label.ink.width, &label.ink.height);
  g_strlcpy(label.text, pango_layout_get_text(layout), sizeof label.text);
  g_array_append_val(frame->labels, label);
}

static AyRect show_layout(const AyFrame *frame, AyRect box, PangoLayout *layout, const AyLabelStyle *style) {
  const AyRect extents = extents_of(layout);
  const AyRect place = {aligned(box.x, box.width - extents.width, style->align),
                        aligned(box.y, box.height - extents.height, style->vertical), extents.width,
                        extents.height};
  const AyPoint origin = {place.x - extents.x, place.y - extents.y};
  const AyColour own = style->colour;
  ay_source(frame->cr, own.red + own.green + own.blue + own.alpha > 0 ? own : ay_colour(frame, style->role));
  cairo_move_to(frame->cr, origin.x, origin.y);
  pango_cairo_show_layout(frame->cr, layout);
  cairo_new_path(frame->cr);
  if (frame->labels)
    list_label(frame, layout, origin, style->size);
  return place;
}

/* Letters are lower than their line, so a line may stand out of its box a little. */
static gboolean fits(AyRect extents, AyRect box, double size) {
  return extents.width <= box.width + 0.5 && extents.height <= box.height + 0.4 * size;
}

AyRect ay_label(const AyFrame *frame, AyRect box, const char *text, AyLabelStyle style) {
  style.size = allowed_size(frame, style.size);
  for (;;) {
    PangoLayout *layout = get_layout(text, &style, wrap_width(box.width, &style), UNLIMITED);
    const AyRect extents = extents_of(layout);
    if (fits(extents, box, style.size))
      return show_layout(frame, box, layout, &style);
    if (style.size <= least_size(frame))
      break;
    const double factor = style.wrap ? SHRINK_STEP : MIN(0.99, box.width / MAX(extents.width, 1));
    style.size = allowed_size(frame, MAX(style.size * factor, 1));
  }
  if (style.optional)
    return ay_rect_around(ay_rect_centre(box), 0, 0);
  return show_layout(
      frame, box,
      get_layout(text, &style, (int)MAX(box.width + 1, 1), style.wrap ? (int)MAX(box.height, 0) : 0), &style);
}

AyRect ay_label_at(const AyFrame *frame, AyPoint point, const char *text, AyLabelStyle style) {
  style.size = allowed_size(frame, style.size);
  return show_layout(frame, (AyRect){point.x, point.y, 0, 0}, get_layout(text, &style, UNLIMITED, UNLIMITED),
                     &style);
}

AyRect ay_label_measure(const AyFrame *frame, double width, const char *text, AyLabelStyle style) {
  style.size = allowed_size(frame, style.size);
  const AyRect extents = extents_of(get_layout(text, &style, wrap_width(width, &style), UNLIMITED));
  return (AyRect){0, 0, extents.width, extents.height};
}

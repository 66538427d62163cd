#include "draw/text-layout.h"

#include "core/threads.h"

#include <pango/pangocairo.h>

#define FONT_FAMILY "Cantarell, Adwaita Sans, Sans"
/* Finding the fonts of a new size takes milliseconds. So all text is shaped at this one, and then scaled. */
#define SHAPED_SIZE 16.0

enum {
  MAX_KEPT_LAYOUTS = 1500
};

struct AyTextLayout {
  PangoLayout *shaped;
  double scale;
};

static void free_layout(gpointer data) {
  g_object_unref(((AyTextLayout *)data)->shaped);
  g_free(data);
}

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

/* Pango's objects must stay on the thread that made them. */
typedef struct {
  PangoContext *context;
  GHashTable *layouts;
} Shaper;

static void clear_shaper(gpointer data) {
  const Shaper *shaper = data;
  g_hash_table_unref(shaper->layouts);
  g_object_unref(shaper->context);
}

static const Shaper *get_shaper(void) {
  static const AyCacheKind kind = {sizeof(Shaper), clear_shaper};
  Shaper *shaper = ay_thread_cache(&kind);
  if (!shaper->context)
    *shaper = (Shaper){new_context(), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_layout)};
  return shaper;
}

static AyTextLayout *new_layout(const char *text, const AyLabelStyle *style, int width, int height) {
  static const PangoAlignment alignments[] = {PANGO_ALIGN_CENTER, PANGO_ALIGN_LEFT, PANGO_ALIGN_RIGHT};
  const double scale = style->size / SHAPED_SIZE;
  PangoLayout *layout = pango_layout_new(get_shaper()->context);
  PangoFontDescription *font = pango_font_description_new();
  pango_font_description_set_family_static(font, FONT_FAMILY);
  pango_font_description_set_absolute_size(font, SHAPED_SIZE * PANGO_SCALE);
  pango_font_description_set_weight(font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style(font, style->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
  pango_layout_set_text(layout, text, -1);
  pango_layout_set_alignment(layout, alignments[style->align]);
  if (width != AY_UNLIMITED)
    pango_layout_set_width(layout, pango_units_from_double(width / scale));
  if (height != AY_UNLIMITED) {
    pango_layout_set_height(layout, pango_units_from_double(height / scale));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  }
  return g_memdup2(&(AyTextLayout){layout, scale}, sizeof(AyTextLayout));
}

/* Shaping text costs far more than drawing it, so layouts are kept. */
AyTextLayout *ay_text_layout_get(const char *text, const AyLabelStyle *style, int width, int height) {
  GHashTable *kept = get_shaper()->layouts;
  g_autofree char *key = g_strdup_printf("%d %d%d%d %d %d %s", (int)(style->size * AY_SIZES_PER_PIXEL),
                                         style->bold, style->italic, style->align, width, height, text);
  AyTextLayout *layout = g_hash_table_lookup(kept, key);
  if (layout)
    return layout;
  if (g_hash_table_size(kept) >= MAX_KEPT_LAYOUTS)
    g_hash_table_remove_all(kept);
  layout = new_layout(text, style, width, height);
  g_hash_table_insert(kept, g_steal_pointer(&key), layout);
  return layout;
}

static AyRect from_pango(const AyTextLayout *self, PangoRectangle rect) {
  const double unit = self->scale / PANGO_SCALE;
  return (AyRect){unit * rect.x, unit * rect.y, unit * rect.width, unit * rect.height};
}

AyRect ay_text_layout_extents(AyTextLayout *self) {
  PangoRectangle logical;
  pango_layout_get_extents(self->shaped, NULL, &logical);
  return from_pango(self, logical);
}

AyDrawnLabel ay_text_layout_describe(AyTextLayout *self) {
  PangoLayout *layout = self->shaped;
  PangoRectangle ink;
  pango_layout_get_extents(layout, &ink, NULL);
  AyDrawnLabel label = {.ink = from_pango(self, ink), .cut = pango_layout_is_ellipsized(layout)};
  g_strlcpy(label.text, pango_layout_get_text(layout), sizeof label.text);
  return label;
}

void ay_text_layout_show(AyTextLayout *self, cairo_t *cr) {
  cairo_save(cr);
  cairo_scale(cr, self->scale, self->scale);
  pango_cairo_show_layout(cr, self->shaped);
  cairo_restore(cr);
}

#include "draw/layer.h"

#include "draw/shapes.h"

typedef struct {
  guint64 key;
  AyRect bounds, area;
  double scale, min_text;
  AyPalette palette;
  gboolean opaque;
  void (*draw)(const AyFrame *frame);
  cairo_surface_t *pixels;
  gboolean used;
} Layer;

struct AyLayers {
  GArray *kept;
  double scale;
  gboolean blank; /* no layer has been drawn in this frame */
};

static void clear_layer(gpointer data) {
  cairo_surface_destroy(((Layer *)data)->pixels);
}

AyLayers *ay_layers_new(void) {
  AyLayers *self = g_new0(AyLayers, 1);
  self->scale = 1;
  self->kept = g_array_new(FALSE, FALSE, sizeof(Layer));
  g_array_set_clear_func(self->kept, clear_layer);
  return self;
}

void ay_layers_free(AyLayers *self) {
  g_array_unref(self->kept);
  g_free(self);
}

void ay_layers_set_scale(AyLayers *self, double scale) {
  self->scale = scale;
}

void ay_layers_begin_frame(AyLayers *self) {
  self->blank = TRUE;
  for (guint i = self->kept->len; i-- > 0;) {
    Layer *layer = &g_array_index(self->kept, Layer, i);
    if (layer->used)
      layer->used = FALSE;
    else
      g_array_remove_index_fast(self->kept, i);
  }
}

static gboolean same_rect(AyRect a, AyRect b) {
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static gboolean same_layer(const Layer *a, const Layer *b) {
  return a->key == b->key && a->draw == b->draw && a->palette == b->palette && a->opaque == b->opaque &&
         a->scale == b->scale && a->min_text == b->min_text && same_rect(a->bounds, b->bounds) &&
         same_rect(a->area, b->area);
}

static void render_layer(const AyFrame *frame, Layer *layer) {
  const AyRect bounds = layer->bounds;
  layer->pixels = cairo_image_surface_create(layer->opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                             (int)round(bounds.width * layer->scale),
                                             (int)round(bounds.height * layer->scale));
  cairo_surface_set_device_scale(layer->pixels, layer->scale, layer->scale);
  AyFrame own = *frame;
  own.cr = cairo_create(layer->pixels);
  own.layers = NULL;
  if (layer->opaque) {
    ay_source(own.cr, ay_colour(frame, AY_ROLE_BACKGROUND));
    cairo_paint(own.cr);
  }
  cairo_translate(own.cr, -bounds.x, -bounds.y);
  layer->draw(&own);
  cairo_destroy(own.cr);
}

static Layer *find_layer(const AyFrame *frame, Layer *wanted) {
  GArray *kept = frame->layers->kept;
  for (guint i = 0; i < kept->len; i++)
    if (same_layer(&g_array_index(kept, Layer, i), wanted))
      return &g_array_index(kept, Layer, i);
  render_layer(frame, wanted);
  g_array_append_vals(kept, wanted, 1);
  return &g_array_index(kept, Layer, kept->len - 1);
}

/* The bounds, grown to whole pixels of the screen. */
static AyRect snap(AyRect bounds, double scale) {
  return (AyRect){floor(bounds.x * scale) / scale, floor(bounds.y * scale) / scale,
                  (ceil(bounds.width * scale) + 1) / scale, (ceil(bounds.height * scale) + 1) / scale};
}

/* Unless the scene itself scales a layer, it is copied pixel for pixel. Cairo would smooth it as soon as
 * rounding left its scale or place a hair off, which is blurred and many times slower. */
static void paint_layer(cairo_t *cr, const Layer *layer) {
  cairo_matrix_t matrix;
  cairo_get_matrix(cr, &matrix);
  cairo_set_source_surface(cr, layer->pixels, layer->bounds.x, layer->bounds.y);
  if (matrix.xx == 1 && matrix.yy == 1 && layer->scale != floor(layer->scale))
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
}

void ay_draw_layer(const AyFrame *frame, AyRect bounds, guint64 key, void (*draw)(const AyFrame *frame)) {
  cairo_save(frame->cr);
  if (frame->layers) {
    const double scale = frame->layers->scale;
    Layer wanted = {
        key, snap(bounds, scale), frame->area, scale, frame->min_text, frame->palette, frame->layers->blank,
        draw};
    Layer *layer = find_layer(frame, &wanted);
    layer->used = TRUE;
    frame->layers->blank = FALSE;
    paint_layer(frame->cr, layer);
  } else {
    draw(frame);
  }
  cairo_restore(frame->cr);
}

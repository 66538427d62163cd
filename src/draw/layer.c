#include "draw/layer.h"

#include "draw/shapes.h"

typedef void (*Draw)(const AyFrame *frame, gconstpointer value);

/* All that decides a layer's pixels. */
typedef struct {
  AyFrame frame;
  AyRect bounds;
  double scale;
  gboolean opaque;
  Draw draw;
  gconstpointer value;
  gsize size;
} Recipe;

typedef struct {
  Recipe recipe; /* with its own copies and references */
  cairo_surface_t *pixels;
  gboolean used;
} Layer;

struct AyLayers {
  GArray *kept;
  double scale;
  gboolean blank; /* no layer has been drawn in this frame */
};

static AyReasonStep *copy_step(const AyReasonStep *step) {
  if (!step)
    return NULL;
  AyReasonStep *copy = g_memdup2(step, sizeof *step);
  copy->text = g_strdup(step->text);
  copy->expect = copy->line = NULL;
  return copy;
}

/* Positions and analyses never change, and while they are held no others can take their addresses. */
static Recipe copy_recipe(const Recipe *recipe) {
  const AyFrame *from = &recipe->frame;
  Recipe copy = *recipe;
  copy.value = g_memdup2(recipe->value, recipe->size);
  AyFrame *frame = &copy.frame;
  frame->position = from->position ? ay_position_ref(from->position) : NULL;
  frame->previous = from->previous ? ay_position_ref(from->previous) : NULL;
  frame->analysis = from->analysis ? ay_analysis_ref(from->analysis) : NULL;
  frame->step = copy_step(from->step);
  frame->tags = g_strdup(from->tags);
  frame->hint = g_strdup(from->hint);
  frame->hover = g_strdup(from->hover);
  frame->pressed = g_strdup(from->pressed);
  frame->selected = g_strdup(from->selected);
  frame->draft = (AyDraft){0};
  ay_draft_set(&frame->draft, from->draft);
  return copy;
}

static void clear_layer(gpointer data) {
  Layer *layer = data;
  const AyFrame *frame = &layer->recipe.frame;
  const void *const copies[] = {layer->recipe.value, frame->step ? frame->step->text : NULL,
                                frame->step,         frame->tags,
                                frame->hint,         frame->hover,
                                frame->pressed,      frame->selected,
                                frame->draft.state};
  for (gsize i = 0; i < G_N_ELEMENTS(copies); i++)
    g_free((void *)copies[i]);
  ay_position_unref((AyPosition *)frame->position);
  ay_position_unref((AyPosition *)frame->previous);
  ay_analysis_unref((AyAnalysis *)frame->analysis);
  cairo_surface_destroy(layer->pixels);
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

void ay_layers_keep_clear(AyLayers *self) {
  self->blank = FALSE;
}

void ay_layers_begin_frame(AyLayers *self, double scale) {
  self->scale = scale;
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

static gboolean same_step(const AyReasonStep *a, const AyReasonStep *b) {
  if (!a || !b)
    return a == b;
  return a->picture == b->picture && a->subject == b->subject && a->is_aside == b->is_aside &&
         g_strcmp0(a->text, b->text) == 0;
}

static gboolean same_stage(const AyFrame *a, const AyFrame *b) {
  return same_rect(a->area, b->area) && a->palette == b->palette && a->min_text == b->min_text &&
         a->is_handout == b->is_handout && a->interactive == b->interactive;
}

static gboolean same_content(const AyFrame *a, const AyFrame *b) {
  return a->position == b->position && a->show == b->show && a->analysis == b->analysis &&
         same_step(a->step, b->step) && a->asking == b->asking && g_strcmp0(a->tags, b->tags) == 0 &&
         g_strcmp0(a->hint, b->hint) == 0;
}

static gboolean same_moment(const AyFrame *a, const AyFrame *b) {
  return a->previous == b->previous && a->t == b->t && a->story == b->story && a->beat == b->beat;
}

static gboolean same_handling(const AyFrame *a, const AyFrame *b) {
  return g_strcmp0(a->hover, b->hover) == 0 && g_strcmp0(a->pressed, b->pressed) == 0 &&
         g_strcmp0(a->selected, b->selected) == 0 && ay_draft_equal(a->draft, b->draft) &&
         a->has_pointer == b->has_pointer && a->pointer.x == b->pointer.x && a->pointer.y == b->pointer.y;
}

static gboolean same_recipe(const Recipe *a, const Recipe *b) {
  if (a->draw != b->draw || a->size != b->size || a->opaque != b->opaque || a->scale != b->scale)
    return FALSE;
  return same_rect(a->bounds, b->bounds) && memcmp(a->value, b->value, a->size) == 0 &&
         same_stage(&a->frame, &b->frame) && same_content(&a->frame, &b->frame) &&
         same_moment(&a->frame, &b->frame) && same_handling(&a->frame, &b->frame);
}

static cairo_surface_t *render(const Recipe *recipe) {
  const AyRect bounds = recipe->bounds;
  const int width = (int)round(bounds.width * recipe->scale),
            height = (int)round(bounds.height * recipe->scale);
  cairo_surface_t *pixels =
      cairo_image_surface_create(recipe->opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, width, height);
  cairo_surface_set_device_scale(pixels, recipe->scale, recipe->scale);
  AyFrame own = recipe->frame;
  own.cr = cairo_create(pixels);
  own.layers = NULL;
  if (recipe->opaque) {
    ay_source(own.cr, ay_colour(&own, AY_ROLE_BACKGROUND));
    cairo_paint(own.cr);
  }
  cairo_translate(own.cr, -bounds.x, -bounds.y);
  recipe->draw(&own, recipe->value);
  cairo_destroy(own.cr);
  return pixels;
}

static Layer *find_layer(GArray *kept, const Recipe *recipe) {
  for (guint i = 0; i < kept->len; i++)
    if (same_recipe(&g_array_index(kept, Layer, i).recipe, recipe))
      return &g_array_index(kept, Layer, i);
  const Layer layer = {copy_recipe(recipe), render(recipe)};
  g_array_append_vals(kept, &layer, 1);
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
  cairo_set_source_surface(cr, layer->pixels, layer->recipe.bounds.x, layer->recipe.bounds.y);
  if (matrix.xx != 1 || matrix.yy != 1)
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
  else if (layer->recipe.scale != floor(layer->recipe.scale))
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
}

void ay_draw_layer_of(AyFrame frame, AyRect bounds, Draw draw, gconstpointer value, gsize size) {
  g_return_if_fail(value && size > 0);
  AyLayers *layers = frame.layers;
  cairo_save(frame.cr);
  if (layers) {
    const Recipe recipe = {frame, snap(bounds, layers->scale), layers->scale, layers->blank, draw, value,
                           size};
    Layer *layer = find_layer(layers->kept, &recipe);
    layer->used = TRUE;
    layers->blank = FALSE;
    paint_layer(frame.cr, layer);
  } else {
    draw(&frame, value);
  }
  cairo_restore(frame.cr);
}

typedef struct {
  void (*draw)(const AyFrame *frame);
} Plain;

static void draw_plain(const AyFrame *frame, gconstpointer plain) {
  ((const Plain *)plain)->draw(frame);
}

void ay_draw_layer(AyFrame frame, AyRect bounds, void (*draw)(const AyFrame *frame)) {
  const Plain plain = {draw};
  AY_DRAW_LAYER_OF(frame, bounds, draw_plain, plain);
}

AyFrame ay_frame_still(const AyFrame *frame) {
  AyFrame still = *frame;

  still.story = floor(frame->story);
  still.previous = ay_frame_is_moving(frame) ? frame->previous : NULL;
  still.t = still.previous ? 0 : 1;
  still.hover = still.pressed = NULL;
  still.has_pointer = FALSE;
  still.pointer = (AyPoint){0};
  return still;
}

AyFrame ay_frame_bare(const AyFrame *frame) {
  return (AyFrame){.cr = frame->cr,
                   .area = frame->area,
                   .palette = frame->palette,
                   .min_text = frame->min_text,
                   .is_handout = frame->is_handout,
                   .t = 1,
                   .story = 1,
                   .interactive = frame->interactive,
                   .layers = frame->layers,
                   .labels = frame->labels};
}

AyFrame ay_frame_settled(const AyFrame *frame) {
  AyFrame settled = ay_frame_still(frame);
  settled.previous = NULL;
  settled.t = settled.story = 1;
  return settled;
}
